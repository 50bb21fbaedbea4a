import type { Runtime } from "@/lib/runtime/runtime";
import type { Entry } from "./conversation";

export interface Turn extends Pick<Runtime, "skills" | "tools" | "perform"> {
  text: string;
  /** All that came before `text`. */
  history: readonly Entry[];
  signal: AbortSignal;
}

export type ReplyPart = { type: "text"; text: string } | { type: "suggest"; tools: string[] };

/** Answers a visitor's plain message, a part at a time. */
export interface Brain {
  reply(turn: Turn): AsyncIterable<ReplyPart>;
}
