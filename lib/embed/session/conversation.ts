import type { ToolResult } from "@/lib/runtime/tool-result";

export interface Message {
  kind: "message";
  id: number;
  role: "user" | "assistant";
  content: string;
  /** Tools that the visitor may want next. */
  suggestions: string[];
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
export type Entry = Message | Call;

export type ConversationEvent =
  | { type: "conversation:changed"; detail?: undefined }
  | { type: "brain:message"; detail: { role: Message["role"]; content: string } }
  | { type: "brain:stream"; detail: { chunk: string } }
  | { type: "brain:thinking"; detail: { thinking: boolean } };

export interface Conversation {
  readonly entries: readonly Entry[];
  /** Opens a tool's form, in place of any other that is unsent. */
  draft(tool: string): void;
  /** Runs a drafted call, or a failed one again. */
  submit(id: number, args: unknown): Promise<void>;
  remove(id: number): void;
  clear(): void;
}
