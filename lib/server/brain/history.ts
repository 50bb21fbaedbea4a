import type { ModelMessage } from "ai";
import type { MessageRow } from "../conversations/message-view";
import { RECENT_MESSAGES } from "../conversations/recent-messages";
import { estimateTokens } from "../usage/estimate-tokens";
import { CALL_LENGTH, messagesOf } from "./history-messages";
import type { OfferedTool } from "./offer-tools";
import type { Prompt } from "./prompt";
import { section } from "./section";

const SHORTEST = 250;
const CALL_LENGTHS = [CALL_LENGTH, 8000, 4000, 1000, SHORTEST];
const TRIMMED = "The start of this conversation is left out, because it is long.";
const CALLS_DROPPED = "Some tool calls that were made here are left out, because there are many.";

const tokensOf = (messages: ModelMessage[]) => estimateTokens(JSON.stringify(messages));
const note = (text: string): ModelMessage => ({ role: "user", content: section("note", {}, text) });

/** Each begins with the visitor. */
function exchangesOf(rows: MessageRow[]): MessageRow[][] {
  const exchanges: MessageRow[][] = [];
  for (const [index, row] of rows.entries()) {
    // A form that the visitor ran while the agent was at work belongs to the exchange that it interrupted.
    if (row.role === "user" && (row.text || index === 0)) exchanges.push([]);
    exchanges.at(-1)?.push(row);
  }
  return exchanges;
}

/** The visitor's message and the latest step always stay. Steps take room newest first, shortened if they must be. */
function fitExchange(rows: MessageRow[], tools: OfferedTool[], budget: number): ModelMessage[] {
  const [first] = rows;
  const asked = first?.text ? messagesOf(first, tools) : [];
  const kept: ModelMessage[] = [];
  let room = budget - tokensOf(asked);
  for (const row of rows.slice(asked.length).toReversed()) {
    const length = CALL_LENGTHS.find((each) => tokensOf(messagesOf(row, tools, each)) <= room);
    if (!length && kept.length > 0) return [...asked, note(CALLS_DROPPED), ...kept];
    const step = messagesOf(row, tools, length ?? SHORTEST);
    room -= tokensOf(step);
    kept.unshift(...step);
  }
  return [...asked, ...kept];
}

/** Many chat templates refuse two messages in a row from the visitor. */
function joinVisitorMessages(messages: ModelMessage[]): ModelMessage[] {
  const joined: ModelMessage[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (last?.role === "user" && message.role === "user") last.content = `${last.content}\n\n${message.content}`;
    else joined.push({ ...message });
  }
  return joined;
}

/** The exchange under way, and the latest whole ones that fit the budget. The model is told what is left out. */
export function modelHistory(
  rows: MessageRow[],
  { tools, visitorText }: Pick<Prompt, "tools" | "visitorText">,
  budget: number,
): ModelMessage[] {
  const [current = [], ...earlier] = exchangesOf(rows).toReversed();
  const kept = fitExchange(current, tools, budget);
  let room = budget - tokensOf(kept);
  for (const exchange of earlier) {
    const messages = exchange.flatMap((row) => messagesOf(row, tools));
    room -= tokensOf(messages);
    if (room < 0) break;
    kept.unshift(...messages);
  }
  if ((room < 0 && earlier.length > 0) || rows.length === RECENT_MESSAGES) kept.unshift(note(TRIMMED));
  if (visitorText) kept.unshift({ role: "user", content: visitorText });
  return joinVisitorMessages(kept);
}
