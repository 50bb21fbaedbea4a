import { z } from "zod";
import type { ToolResult } from "@/lib/runtime/tool-result";
import type { StoredCall, StoredMessage } from "@/lib/runtime/turn-protocol";
import type { Prisma, ToolCall } from "../db/generated/client";
import { timeSchema } from "../field-schemas";
import { resultSchema } from "./stored-values";

export const thumbSchema = z.enum(["up", "down"]);

const callSchema = z.object({
  id: z.string(),
  runner: z.enum(["browser", "server", "visitor"]),
  tool: z.string(),
  skill: z.string().nullable(),
  args: z.any(),
  result: resultSchema.nullable().describe("Null while the call is pending."),
});

export const messageSchema = z.object({
  id: z.string(),
  role: z.enum(["user", "assistant"]),
  text: z.string(),
  status: z.enum(["done", "unfinished", "failed"]),
  error: z.string().nullable(),
  suggestions: z.array(z.string()),
  calls: z.array(callSchema),
  thumb: thumbSchema.nullable(),
  createdAt: timeSchema,
});

export const tracedMessageSchema = messageSchema.extend({
  errorDetail: z.string().nullable(),
  replaced: z.boolean().describe("The visitor asked again, and no longer sees it."),
  calls: z.array(callSchema.extend({ durationMs: z.int().nullable() })),
});

export const WITH_CALLS = { calls: { orderBy: { position: "asc" } } } as const;
export type MessageRow = Prisma.MessageGetPayload<{ include: typeof WITH_CALLS }>;

export function callView({ id, runner, tool, skill, args, result }: ToolCall): StoredCall {
  return { id, runner, tool, skill, args: JSON.parse(args), result: result === null ? null : JSON.parse(result) };
}

function visitorCallView(row: ToolCall): StoredCall {
  const call = callView(row);
  if (call.runner !== "server" || !call.result) return call;
  const result: ToolResult = call.result.ok ? { ok: true } : { ok: false, error: "The call failed." };
  return { ...call, result };
}

export function messageView({ id, role, text, status, error, suggestions, thumb, ...row }: MessageRow): StoredMessage {
  return {
    id,
    role,
    text,
    status,
    error,
    suggestions,
    thumb,
    calls: row.calls.map(visitorCallView),
    createdAt: row.createdAt.toISOString(),
  };
}

export function tracedMessageView(row: MessageRow): z.output<typeof tracedMessageSchema> {
  const calls = row.calls.map((call) => ({ ...callView(call), durationMs: call.durationMs }));
  return { ...messageView(row), errorDetail: row.errorDetail, replaced: row.replaced, calls };
}
