import type { LanguageModel } from "@/lib/runtime/host";
import type { Runtime } from "@/lib/runtime/runtime";
import type { StoredMessage, VisitorCall } from "@/lib/runtime/turn-protocol";

export type Thumb = StoredMessage["thumb"];

export interface Turn {
  text: string;
  /** The visitor wants another answer to `text`, which they have already sent. */
  retry: boolean;
  /** Read afresh at each step: a page may install a skill in the middle of a turn. */
  agent: Pick<Runtime, "skills" | "tools">;
  /** Runs a tool where the visitor can see it. */
  perform: Runtime["perform"];
  signal: AbortSignal;
}

export type ReplyPart =
  /** What follows is a new answer, which can be rated by this id. */
  | { type: "message"; id: string }
  | { type: "text"; text: string }
  | { type: "suggest"; tools: string[] }
  | { type: "form"; tool: string; args: unknown }
  /** Why the answer ends here. */
  | { type: "note"; text: string };

/** Answers a visitor's plain message, a part at a time. A brain that keeps nothing has only `reply`. */
export interface Brain {
  /** Throws, in words for the visitor, when it cannot finish. */
  reply(turn: Turn): AsyncIterable<ReplyPart>;
  restore?(): Promise<StoredMessage[]>;
  record?(call: Omit<VisitorCall, "conversationId">): Promise<void>;
  rate?(messageId: string, thumb: Thumb): Promise<void>;
  clear?(): Promise<void>;
  llm?: LanguageModel;
}
