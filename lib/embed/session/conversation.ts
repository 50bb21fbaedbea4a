import type { ToolResult } from "@/lib/runtime/tool-result";
import type { Thumb } from "./brain";

export interface Message {
  kind: "message";
  id: number;
  role: "user" | "assistant";
  content: string;
  /** Tools that the visitor may want next. */
  suggestions: string[];
}

/** What the brain wrote, in Markdown. */
export interface Answer {
  kind: "answer";
  id: number;
  status: "writing" | "done" | "failed";
  content: string;
  suggestions: string[];
  /** Why it failed or ended early. */
  note?: string;
  /** Its id on the server. Without one it cannot be rated. */
  storedId?: string;
  thumb: Thumb;
}

export interface Call {
  kind: "call";
  id: number;
  tool: string;
  /** A `draft` is a form that the visitor has not sent. */
  status: "draft" | "running" | "done";
  args?: unknown;
  result?: ToolResult;
}

/** Never changed in place: an entry that changes is replaced by a new object with the same id. */
export type Entry = Message | Answer | Call;

export type ConversationEvent =
  | { type: "conversation:changed"; detail?: undefined }
  | { type: "brain:message"; detail: { role: Message["role"]; content: string } }
  | { type: "brain:stream"; detail: { chunk: string } }
  | { type: "brain:thinking"; detail: { thinking: boolean } };

export interface Conversation {
  readonly entries: readonly Entry[];
  /** The brain is in the middle of a turn. */
  readonly answering: boolean;
  /** Opens a tool's form, in place of any other that is unsent. */
  draft(tool: string): void;
  /** Runs a drafted call, or a failed one again. */
  submit(id: number, args: unknown): Promise<void>;
  remove(id: number): void;
  stop(): void;
  /** Answers the last message again. */
  retry(): void;
  /** Rejects, and puts the old thumb back, when the server does not take it. */
  rate(id: number, thumb: Thumb): Promise<void>;
  /** Erases it on the server too. */
  clear(): void;
}
