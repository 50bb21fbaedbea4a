// What a page and the server's brain say to each other. Paths are under /api/v1/agents/ID/chat.
import type { Tool } from "@/lib/skill/tools";
import type { ToolResult } from "./tool-result";

/** `POST /visitors`. Every other request carries the token as `Authorization: Bearer`; after a 401, get a new one. */
export interface NewVisitor {
  token: string;
  hasModel: boolean;
}

/** A skill that the page installed itself. */
export interface PageSkill {
  name: string;
  description: string;
  /** The text of SKILL.md. */
  instructions: string;
  /** By their declared names. */
  tools: Tool[];
  triggers?: string[];
  /** The manifest's own word. Left out, it is true of a skill with no tools. */
  alwaysInPrompt?: boolean;
  /** The exact text of manifest.json, signature.json and tools.json. Without it the skill speaks as the visitor. */
  proof?: { manifest: string; signature: string; tools?: string };
}

/** The most characters of `PageState.memory`. */
export const MEMORY_LENGTH = 8000;

/** What the page's runtime holds. From it the server names each tool just as the runtime does. */
export interface PageState {
  /** The keys of the locked skills that loaded. */
  loaded: string[];
  /** In the runtime's order. */
  installed: PageSkill[];
  /** What `remember` has stored, an entry a line, newest first. */
  memory?: string;
}

export type TurnInput =
  /** Also ends any turn that is still running or waiting. */
  | { type: "message"; text: string }
  /** Some or all of the pending calls. A call that is no longer pending gets the request a 409, and nothing is taken. */
  | { type: "results"; results: { id: string; result: ToolResult }[] }
  /** Answers again in place of the last answer. Tools that have already run keep their results. */
  | { type: "retry" };

/** `POST /turns`, answered with one TurnEvent per server-sent event. Aborting the request stops the turn. */
export interface TurnRequest {
  /** Left out, a message begins a new conversation. A 404 means that the conversation has been deleted. */
  conversationId?: string;
  input: TurnInput;
  page: PageState;
}

export interface PendingCall {
  id: string;
  /** What `perform` takes. */
  tool: string;
  args: unknown;
}

/** The last event of every response. A response that lacks one was cut off. */
export type TurnEnd =
  | { type: "end"; reason: "done" | "stopped" }
  /** The answer met a limit, which `message` explains to the visitor. */
  | { type: "end"; reason: "round-cap" | "length"; message: string }
  /** Run these, side by side, and send their results. */
  | { type: "waiting"; calls: PendingCall[] }
  /** Only an owner's preview gets `detail`. */
  | { type: "error"; code: string; message: string; detail?: string };

export type TurnEvent =
  | { type: "start"; conversationId: string; hasModel: boolean }
  /** An assistant message begins, and what follows belongs to it. It may hold only calls, and no text. */
  | { type: "message"; id: string }
  | { type: "text"; text: string }
  /** A call that the server has dealt with itself, such as loading a skill. */
  | { type: "server-call"; id: string; tool: string; args: unknown; ok: boolean }
  /** With no model: open this tool's form, filled in with these arguments. */
  | { type: "form"; tool: string; args: Record<string, unknown> }
  | { type: "suggest"; tools: string[] }
  | TurnEnd;

export interface StoredCall extends PendingCall {
  /** `visitor`: the visitor ran it, by form or command. */
  runner: "browser" | "server" | "visitor";
  skill: string | null;
  /** Null while it is pending. Of a server's call a visitor gets only `ok`. */
  result: ToolResult | null;
}

export interface StoredMessage {
  id: string;
  role: "user" | "assistant";
  text: string;
  /** `unfinished`: it was stopped, or is still being written. */
  status: "done" | "unfinished" | "failed";
  error: string | null;
  suggestions: string[];
  calls: StoredCall[];
  /** Set by `PUT /messages/ID/thumb` with `{ thumb }`. */
  thumb: "up" | "down" | null;
  createdAt: string;
}

/** `GET /conversations/ID`. `DELETE` there erases it, and `POST /conversations/ID/stop` ends its turn. */
export interface StoredConversation {
  id: string;
  messages: StoredMessage[];
}

/** `GET` on the path itself, with the visitor's latest conversation. */
export interface ChatState {
  hasModel: boolean;
  conversation: StoredConversation | null;
}

/** `POST /calls`: a tool that the visitor ran. Answered with `{ conversationId }`. */
export interface VisitorCall {
  conversationId?: string;
  tool: string;
  /** The key of its skill. Left out for a built-in tool. */
  skill?: string;
  args: unknown;
  result: ToolResult;
}

/** `POST /llm/complete`, answered with `{ text }`. `skill` is the key of the skill that asks. */
export interface CompleteRequest {
  skill: string;
  prompt: string;
  system?: string;
  /** Of a signed skill that the page installed. With a trusted signer, it gets what its manifest asks for. */
  signed?: Pick<PageSkill, "instructions" | "proof">;
}

/** `POST /llm/embed`, answered with `{ embedding: number[] }`. */
export interface EmbedRequest {
  skill: string;
  text: string;
}
