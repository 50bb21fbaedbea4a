import { formatBytes, LIMITS } from "@/lib/skill/limits";
import type { Tool } from "@/lib/skill/tools";
import type { ConsoleLevel, Outcome } from "./events";
import type { SkillMemory } from "./host";

/** Calls on `ctx` that the guest answers by itself, and tells the host about in batches. */
export const NOTICES = [
  "viewer.play",
  "viewer.playClipByName",
  "viewer.playAnimationByHint",
  "viewer.stop",
  "viewer.setExpression",
  "viewer.lookAt",
  "viewer.moveTo",
  "memory.read",
  "memory.recall",
  "memory.write",
  "memory.note",
] as const;

/** Calls on `ctx` that wait for the host. */
export const REQUESTS = [
  "speak",
  "listen",
  "call",
  "fetch",
  "loadJSON",
  "loadClip",
  "loadGLB",
  "llm.complete",
  "llm.embed",
] as const;

export type Notice = (typeof NOTICES)[number];
export type RequestMethod = (typeof REQUESTS)[number];

export type HostMessage =
  | { type: "load"; code: string; tools: Tool[]; config: unknown; baseUri: string; memory: SkillMemory }
  | { type: "animations"; names: readonly string[] }
  | { type: "memory" | "agent-memory"; memory: SkillMemory }
  | { type: "ping"; token: number }
  | { type: "call"; call: number; tool: string; args: unknown }
  | { type: "reply"; call: number; index: number; outcome: Outcome };

/** The guest sends lists of these. An envelope's bytes belong to the request that ends its list. */
export type GuestMessage = CallMessage | { type: "pong"; token: number };

export type CallMessage = { call: number } & (
  | { type: "args"; args: unknown }
  | { type: "notice"; index: number; method: Notice; args: unknown[]; outcome: Outcome }
  | { type: "request"; index: number; method: RequestMethod; args: unknown[] }
  | { type: "abort"; index: number }
  | { type: "console"; level: ConsoleLevel; text: string }
  | { type: "result"; outcome: Outcome }
);

export const CHANNEL_LIMITS = {
  envelopeLength: 2 * LIMITS.toolValueBytes,
  messagesPerSecond: 5000,
  bytesPerSecond: 4 * LIMITS.fetchedBytes,
  openRequests: 256,
} as const;

/** The JSON text of a value that is about to cross the boundary. */
export function encodeValue(value: unknown, what: string): string {
  const text = JSON.stringify(value) ?? "null";
  // No UTF-16 unit takes more than three bytes, so short texts need no counting.
  if (text.length * 3 > LIMITS.toolValueBytes && new TextEncoder().encode(text).length > LIMITS.toolValueBytes) {
    throw new Error(`${what} is over the limit of ${formatBytes(LIMITS.toolValueBytes)}.`);
  }
  return text;
}
