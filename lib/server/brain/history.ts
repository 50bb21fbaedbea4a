import type { ModelMessage } from "ai";
import { isRecord } from "@/lib/runtime/tool-result";
import type { MessageRow } from "../conversations/message-view";
import { RECENT_MESSAGES } from "../conversations/recent-messages";
import type { ToolCall } from "../db/generated/client";
import { estimateTokens } from "../usage/estimate-tokens";
import { providerSafeName } from "./offer-tools";
import type { Prompt } from "./prompt";
import { defuse, section } from "./section";

const RESULT_LENGTH = 16_000;
const TRIMMED = "The start of this conversation is left out, because it is long.";

/** The server's own results come a page at a time, so only a browser's can be too long. */
function resultText({ result, runner }: ToolCall): string {
  const text = defuse(result ?? "");
  if (runner === "server" || text.length <= RESULT_LENGTH) return text;
  return `${text.slice(0, RESULT_LENGTH).toWellFormed()}\n(The rest of this result is left out, because it is long.)`;
}

function fromVisitor({ text, calls }: MessageRow): ModelMessage[] {
  const ran = calls.map((call) =>
    section("visitor-ran", { tool: call.tool }, `Arguments: ${call.args}\nResult: ${resultText(call)}`),
  );
  return [{ role: "user", content: [defuse(text), ...ran].filter(Boolean).join("\n\n") }];
}

function fromAgent({ text, calls }: MessageRow, { tools }: Pick<Prompt, "tools">): ModelMessage[] {
  const said = text.trim() ? [{ type: "text" as const, text }] : [];
  if (calls.length === 0) return said.length > 0 ? [{ role: "assistant", content: said }] : [];
  const identify = ({ id, tool, runner }: ToolCall) => {
    const offered = runner === "browser" ? tools.find(({ name }) => name === tool) : undefined;
    return { toolCallId: id, toolName: offered?.modelName ?? providerSafeName(tool) };
  };
  const asked = calls.map((call) => {
    const args: unknown = JSON.parse(call.args);
    return { type: "tool-call" as const, ...identify(call), input: isRecord(args) ? args : {} };
  });
  const answered = calls.map((call) => {
    const type = JSON.parse(call.result ?? "{}").ok ? ("text" as const) : ("error-text" as const);
    return { type: "tool-result" as const, ...identify(call), output: { type, value: resultText(call) } };
  });
  return [
    { role: "assistant", content: [...said, ...asked] },
    { role: "tool", content: answered },
  ];
}

/** Each begins with the visitor, so leaving one out never parts a call from its result. */
function exchangesOf(rows: MessageRow[], prompt: Pick<Prompt, "tools">): ModelMessage[][] {
  const exchanges: ModelMessage[][] = [];
  for (const [index, row] of rows.entries()) {
    // A form that the visitor ran while the agent was at work belongs to the exchange that it interrupted.
    if (row.role === "user" && (row.text || index === 0)) exchanges.push([]);
    exchanges.at(-1)?.push(...(row.role === "user" ? fromVisitor(row) : fromAgent(row, prompt)));
  }
  return exchanges;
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

/** The latest exchanges that fit the budget, and always the one under way. The model is told when some are left out. */
export function modelHistory(
  rows: MessageRow[],
  prompt: Pick<Prompt, "tools" | "visitorText">,
  budget: number,
): ModelMessage[] {
  const exchanges = exchangesOf(rows, prompt);
  const kept: ModelMessage[][] = [];
  let room = budget;
  for (const exchange of exchanges.toReversed()) {
    room -= estimateTokens(JSON.stringify(exchange));
    if (room < 0 && kept.length > 0) break;
    kept.unshift(exchange);
  }
  const isTrimmed = kept.length < exchanges.length || rows.length === RECENT_MESSAGES;
  const opening = [prompt.visitorText, isTrimmed ? section("note", {}, TRIMMED) : ""].filter(Boolean);
  return joinVisitorMessages([...opening.map((content) => ({ role: "user" as const, content })), ...kept.flat()]);
}
