import type { ModelMessage } from "ai";
import { isRecord } from "@/lib/runtime/tool-result";
import type { MessageRow } from "../conversations/message-view";
import type { ToolCall } from "../db/generated/client";
import { type OfferedTool, providerSafeName } from "./offer-tools";
import { defuse, section } from "./section";

/** The most that the model sees of a call's arguments, and of its result. */
export const CALL_LENGTH = 16_000;

function cut(text: string, length: number, what: string): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).toWellFormed()}\n(The rest of ${what} is left out, because it is long.)`;
}

const argsText = ({ args }: ToolCall, length: number) => cut(args, length, "these arguments");

/** The server's own results come a page at a time, so they are cut only when room is short. */
function resultText({ result, runner }: ToolCall, length: number): string {
  const text = defuse(result ?? "");
  return runner === "server" && length === CALL_LENGTH ? text : cut(text, length, "this result");
}

function fromVisitor({ text, calls }: MessageRow, length: number): ModelMessage[] {
  const ran = calls.map((call) =>
    section(
      "visitor-ran",
      { tool: call.tool },
      `Arguments: ${argsText(call, length)}\nResult: ${resultText(call, length)}`,
    ),
  );
  return [{ role: "user", content: [defuse(text), ...ran].filter(Boolean).join("\n\n") }];
}

function fromAgent({ text, calls }: MessageRow, tools: OfferedTool[], length: number): ModelMessage[] {
  const said = text.trim() ? [{ type: "text" as const, text }] : [];
  if (calls.length === 0) return said.length > 0 ? [{ role: "assistant", content: said }] : [];
  const identify = ({ id, tool, runner }: ToolCall) => {
    const offered = runner === "browser" ? tools.find(({ name }) => name === tool) : undefined;
    return { toolCallId: id, toolName: offered?.modelName ?? providerSafeName(tool) };
  };
  const asked = calls.map((call) => {
    const args: unknown = call.args.length > length ? { start: argsText(call, length) } : JSON.parse(call.args);
    return { type: "tool-call" as const, ...identify(call), input: isRecord(args) ? args : {} };
  });
  const answered = calls.map((call) => {
    const type = JSON.parse(call.result ?? "{}").ok ? ("text" as const) : ("error-text" as const);
    return { type: "tool-result" as const, ...identify(call), output: { type, value: resultText(call, length) } };
  });
  return [
    { role: "assistant", content: [...said, ...asked] },
    { role: "tool", content: answered },
  ];
}

/** A stored message as the model reads it, each call with its result, and both cut to `length` characters. */
export function messagesOf(row: MessageRow, tools: OfferedTool[], length = CALL_LENGTH): ModelMessage[] {
  return row.role === "user" ? fromVisitor(row, length) : fromAgent(row, tools, length);
}
