import * as z from "zod/mini";
import type { Bytes } from "@/lib/skill/bundle";
import { formatBytes, LIMITS } from "@/lib/skill/limits";
import { CONSOLE_LEVELS } from "./events";
import { CHANNEL_LIMITS, type GuestMessage, NOTICES, REQUESTS } from "./protocol";
import { isRecord } from "./tool-result";

const call = z.number();
const index = z.number();
const args = z.array(z.unknown());
const outcome = z.union([
  z.object({ ok: z.literal(true), value: z.optional(z.unknown()) }),
  z.object({ ok: z.literal(false), error: z.string() }),
]);

const batch = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("args"), call, args: z.unknown() }),
    z.object({ type: z.literal("notice"), call, index, method: z.enum(NOTICES), args, outcome }),
    z.object({ type: z.literal("request"), call, index, method: z.enum(REQUESTS), args }),
    z.object({ type: z.literal("abort"), call, index }),
    z.object({ type: z.literal("console"), call, level: z.enum(CONSOLE_LEVELS), text: z.string() }),
    z.object({ type: z.literal("result"), call, outcome }),
    z.object({ type: z.literal("pong"), token: z.number() }),
  ]),
);

const MALFORMED = "it sent a malformed message.";

function parseList(text: string): unknown[] {
  try {
    const list: unknown = JSON.parse(text);
    if (Array.isArray(list) && list.length > 0) return list;
  } catch (cause) {
    throw new Error(MALFORMED, { cause });
  }
  throw new Error(MALFORMED);
}

/** Checks what one cell sends: its shape, its size and its rate. A throw gives the reason to end the cell. */
export function createEnvelopeReader(now: () => number = () => performance.now()) {
  let second = { start: now(), messages: 0, bytes: 0 };

  function spend(messages: number, bytes: number): void {
    if (now() - second.start >= 1000) second = { start: now(), messages: 0, bytes: 0 };
    second.messages += messages;
    second.bytes += bytes;
    const { messagesPerSecond, bytesPerSecond } = CHANNEL_LIMITS;
    if (second.messages > messagesPerSecond) throw new Error(`it sent over ${messagesPerSecond} messages in a second.`);
    if (second.bytes > bytesPerSecond) throw new Error(`it sent over ${formatBytes(bytesPerSecond)} in a second.`);
  }

  return (data: unknown): { messages: GuestMessage[]; bytes?: Bytes } => {
    if (!isRecord(data) || typeof data.text !== "string") throw new Error(MALFORMED);
    if (data.bytes !== undefined && !(data.bytes instanceof Uint8Array)) throw new Error(MALFORMED);
    const bytes = data.bytes as Bytes | undefined;
    const bodySize = bytes?.buffer.byteLength ?? 0;
    if (data.text.length > CHANNEL_LIMITS.envelopeLength || bodySize > LIMITS.fetchedBytes) {
      throw new Error("it sent a message that is over the size limit.");
    }
    const list = parseList(data.text);
    spend(list.length, data.text.length + bodySize);
    const parsed = z.safeParse(batch, list);
    if (!parsed.success) throw new Error(MALFORMED);
    return { messages: parsed.data, bytes };
  };
}
