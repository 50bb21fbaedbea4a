import type { AvatarCommand } from "@/lib/avatar/vocabulary";
import type { RuntimeEvent } from "@/lib/runtime/events";
import type { RuntimeHost } from "@/lib/runtime/host";
import type { Runtime } from "@/lib/runtime/runtime";
import type { AgentDescription } from "../agent-description";
import type { VoiceEvent } from "../voice/voice-event";
import type { Conversation, ConversationEvent } from "./conversation";

export interface SessionOptions {
  /** Troupe's origin, with no trailing slash. */
  host: string;
  onAvatar(command: AvatarCommand): void;
  /** Names this agent's memory in the visitor's browser. With null, nothing outlives the session. */
  memoryKey: string | null;
  /** In the app's own pages: the agent whose working copy answers. A stand-in has none, and answers by keywords. */
  preview?: { agentId: string | undefined };
  /** Replaces parts of what the session gives its runtime. */
  runtimeHost?: Partial<RuntimeHost>;
  /** Awaited before each tool call and turn. If it rejects, that fails with its message. */
  beforeCall?(): Promise<void>;
}

export type SessionEvent =
  | RuntimeEvent
  | VoiceEvent
  | ConversationEvent
  /** `description`, `problems`, `loading` or `muted` changed. */
  | { type: "session:changed"; detail?: undefined };

/** A skill that the agent should have, but does not. */
export interface SkillProblem {
  name: string;
  error: string;
}

/** One visitor's time with one agent: everything but the drawing. */
export interface AgentSession extends Pick<Runtime, "skills" | "tools" | "memory" | "install" | "uninstall"> {
  readonly description: AgentDescription | undefined;
  readonly problems: readonly SkillProblem[];
  /** The lock is still being loaded. */
  readonly loading: boolean;
  readonly conversation: Conversation;
  muted: boolean;
  /** Costs almost nothing unless the lock changed. Resolves once the lock is loaded, and never rejects. */
  update(description: AgentDescription): Promise<void>;
  /** Waits for the lock, and never rejects. The call stays out of the conversation; what the tool says does not. */
  perform: Runtime["perform"];
  /** Sends a message or a `/tool` command as the visitor, and gives the agent's reply. */
  say(text: string): Promise<string>;
  /** Says a line as the agent, and settles when the speech ends. */
  speak(text: string): Promise<void>;
  /** Forgets why the page could not install the skill at this URI. */
  dismissProblem(uri: string): void;
  /** Gives the function that stops listening. */
  on(listener: (event: SessionEvent) => void): () => void;
  dispose(): void;
}
