import type { ToolResult } from "./tool-result";

export const CONSOLE_LEVELS = ["debug", "log", "info", "warn", "error"] as const;
export type ConsoleLevel = (typeof CONSOLE_LEVELS)[number];

export type Outcome = { ok: true; value?: unknown } | { ok: false; error: string };

/** One step of a tool call. Steps share its `callId`. Work that the handler did not await may come after `end`. */
export type TraceStep =
  /** `skill` is null for a built-in or unknown tool. `parentId` is the call that made this one through `ctx.call`. */
  | { kind: "start"; tool: string; skill: string | null; args: unknown; parentId?: number }
  /** The arguments passed validation, and now have their defaults. */
  | { kind: "args"; args: unknown }
  /** Sent when the ctx call ends. `index` is the order in which the handler made it. */
  | { kind: "ctx"; index: number; method: string; args: unknown[]; outcome: Outcome; durationMs: number }
  | { kind: "console"; level: ConsoleLevel; text: string }
  | { kind: "end"; result: ToolResult; durationMs: number };

/**
 * Each event's detail, by its name. In `perform-skill`, `skill-done` and `skill-error`, `skill` is the tool's name.
 * A tool that is reached through `ctx.call` appears in `trace` alone.
 */
export interface RuntimeEvents {
  "skill:loaded": { name: string; uri: string };
  /** A locked skill could not be loaded. Not repeated when it is tried again and fails in the same way. */
  "skill:failed": { name: string; uri: string; error: string };
  "skill:tool-start": { tool: string; args: unknown };
  "skill:tool-called": { tool: string; args: unknown; result: ToolResult };
  "perform-skill": { skill: string; args: unknown };
  "skill-done": { skill: string; result: ToolResult };
  "skill-error": { skill: string; error: string };
  "memory:write": { key: string; type: string };
  /** The memory store refused to load or save. The skill carries on with what it has. */
  "memory:failed": { error: string };
  /** `skills` or `tools` changed. */
  "tools:changed": Record<string, never>;
  trace: { callId: number } & TraceStep;
}

export type RuntimeEvent = {
  [Type in keyof RuntimeEvents]: { type: Type; detail: RuntimeEvents[Type] };
}[keyof RuntimeEvents];

export type Emit = <Type extends keyof RuntimeEvents>(type: Type, detail: RuntimeEvents[Type]) => void;
