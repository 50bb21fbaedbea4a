import type { Address, Hex } from "@/lib/skill/bundle";
import type { LockedSkill } from "@/lib/skill/lock";
import type { Manifest } from "@/lib/skill/manifest";
import type { Permissions } from "@/lib/skill/permissions";
import type { Tool } from "@/lib/skill/tools";
import type { Trust } from "@/lib/skill/trust";
import type { RuntimeEvent } from "./events";
import type { SkillMemory } from "./host";
import type { ToolResult } from "./tool-result";

export interface InstalledSkill {
  key: string;
  name: string;
  version: string;
  uri: string;
  digest: Hex;
  signer: Address | null;
  runsCode: boolean;
  manifest: Manifest;
  instructions: string;
  permissions: Permissions;
  installedBy: "lock" | "page";
  /** It runs outside the sandbox, with full control of the page. */
  mainThread: boolean;
}

export interface RuntimeTool extends Tool {
  /** What `perform` takes. Unique: when two skills declare one name, the second gets `skill__tool`. */
  name: string;
  /** The name in the skill's own files. */
  declaredName: string;
  /** The skill's name, or null for a built-in tool. */
  skill: string | null;
  /** Tells apart two skills of one name. Null for a built-in tool. */
  skillKey: string | null;
  builtIn: boolean;
  /** The other skills that declare this name too. */
  clashesWith: string[];
}

export interface LockResult {
  failed: { name: string; uri: string; error: string }[];
}

export interface InstallOptions {
  /** A semver range. */
  version?: string;
  trust: Trust;
  /** A skill that asks for the main thread gets it, if `trust` vouches for its signer. */
  allowMainThread?: boolean;
  /**
   * The page is on loopback and names no trust policy. A bundle on loopback that names no author then installs
   * whatever `trust` says, and this is called with a note for the console.
   */
  onDevelopmentInstall?: (note: string) => void;
  /** Gives the options as they are once the files have arrived. The install is judged again by them. */
  latest?(): InstallOptions;
}

export interface Runtime {
  /** Loads what is new, ends what is gone or changed, and leaves the rest running. Never rejects. */
  setLock(skills: LockedSkill[]): Promise<LockResult>;
  /** Installs a skill and its dependencies for the page, or nothing. `uri` is absolute. */
  install(uri: string, options: InstallOptions): Promise<InstalledSkill>;
  /** False when there is no such skill. Throws when another skill depends on it. */
  uninstall(name: string): boolean;
  readonly skills: readonly InstalledSkill[];
  /** A built-in tool is left out while a skill stands in for it. */
  readonly tools: readonly RuntimeTool[];
  /** Never rejects. */
  perform(tool: string, args?: unknown): Promise<ToolResult>;
  /** The visitor's view of what is remembered, by skill key. Clearing here reaches running skills too. */
  readonly memory: { list(): Promise<Record<string, SkillMemory>>; clear(): Promise<void> };
  /** Gives the function that stops listening. */
  on(listener: (event: RuntimeEvent) => void): () => void;
  /** Ends every skill, and the host's sandbox. */
  dispose(): void;
}
