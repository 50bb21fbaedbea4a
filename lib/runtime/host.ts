import type { Bytes } from "@/lib/skill/bundle";
import type { Gateways } from "@/lib/skill/uri-source";
import type { Sandbox } from "./sandbox";
import type { Timeouts } from "./timeouts";

export interface Point {
  x: number;
  y: number;
  z: number;
}

export const EXPRESSIONS = ["neutral", "happy", "sad", "surprised", "confused", "focused"] as const;
export const LOOK_TARGETS = ["user", "camera", "center"] as const;

/** Already checked: numbers are finite, and `name` is one of the viewer's own animations. */
export type ViewerCommand =
  | { type: "play"; name: string; durationMs?: number; loop?: boolean; fadeMs?: number }
  | { type: "stop"; name?: string }
  | { type: "expression"; preset: (typeof EXPRESSIONS)[number]; intensity: number }
  | { type: "look"; target: (typeof LOOK_TARGETS)[number] | Point }
  | { type: "move"; to: Point; durationMs?: number }
  | { type: "sentiment"; value: number };

/** A file for the viewer. It follows the file's links only through `read`, which holds to the skill's grant. */
export interface ViewerAsset {
  bytes: Bytes;
  read(link: string): Promise<Bytes>;
}

export interface Viewer {
  command(command: ViewerCommand): void;
  /** Every hint, alias and clip name that `play` accepts now. Skills may spell them in any case. */
  animations(): readonly string[];
  /** Gives the name that the clip joins `animations()` under, or null. Without it `ctx.loadClip` gives null. */
  loadClip?(asset: ViewerAsset): Promise<string | null>;
  /** Gives a name for the model. Without it `ctx.loadGLB` only checks the file, and its handle names the address. */
  loadModel?(asset: ViewerAsset): Promise<string>;
}

export interface LanguageModel {
  complete(prompt: string, options: { system?: string; skill: string; signal: AbortSignal }): Promise<string>;
  embed(text: string, options: { skill: string; signal: AbortSignal }): Promise<ArrayLike<number>>;
}

/** What one skill has stored. Plain JSON. */
export interface SkillMemory {
  values: Record<string, unknown>;
  timeline: { type: string; data: unknown; at: number }[];
}

export interface MemoryChange {
  /** Null for every key. */
  key: string | null;
  cleared: boolean;
}

/** One visitor's memory with one agent, by skill key. */
export interface MemoryStore {
  load(key: string): Promise<SkillMemory | undefined>;
  save(key: string, memory: SkillMemory): Promise<void>;
  /** The keys that have something saved. */
  list(): Promise<string[]>;
  clear(): Promise<void>;
  /** Tells of what others, such as another tab, do to the store. Gives the function that stops watching. */
  watch?(listener: (change: MemoryChange) => void): () => void;
}

/** The skill that waits for a ctx call, by key, and the signal that it has stopped waiting. */
export interface Requester {
  skill: string;
  signal: AbortSignal;
}

/** All that the runtime needs from the place where it runs. */
export interface RuntimeHost {
  sandbox: Sandbox;
  /** Runs the skills that were granted the main thread. Without it they are sandboxed like any other. */
  mainThread?: Pick<Sandbox, "open">;
  viewer: Viewer;
  /** Settles when the speech ends. A line that a skill asked for is dropped when its signal aborts. */
  speak(text: string, requester?: Requester): Promise<void>;
  listen?(options: { language?: string; signal: AbortSignal }): Promise<string>;
  llm?: LanguageModel;
  /** Behind `ctx.fetch`. The runtime has checked the grant, and `init` holds the cookie and redirect rules. */
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Fetches a bundle's files. */
  fetchFile(url: string): Promise<Response>;
  memory: MemoryStore;
  gateways?: Gateways;
  timeouts?: Partial<Timeouts>;
}
