import type { Bundle } from "@/lib/skill/bundle";
import type { Permissions } from "@/lib/skill/permissions";
import type { Emit, TraceStep } from "./events";
import type { Requester, RuntimeHost } from "./host";
import type { Memories } from "./memories";
import type { MemoryBook } from "./memory-book";
import type { InstalledSkill } from "./runtime";
import type { Timeouts } from "./timeouts";
import type { ToolResult } from "./tool-result";

/** A verified bundle, and what it was granted. */
export interface Grant {
  key: string;
  uri: string;
  bundle: Bundle;
  permissions: Permissions;
  config: Record<string, unknown>;
  /** The keys of the skills that it depends on. */
  dependencies: string[];
  installedBy: InstalledSkill["installedBy"];
  /** On a Grant, that it is allowed. On a Skill, that it also asks for it and that the host offers it. */
  mainThread: boolean;
}

export interface Skill extends Grant {
  name: string;
  memory: MemoryBook;
  /** Only with the `memory` permission. */
  agentMemory: MemoryBook | undefined;
}

export interface ToolCall {
  id: number;
  /** How many `ctx.call`s led here. */
  depth: number;
  /** Who made it through `ctx.call`. */
  requester?: Requester;
  trace(step: TraceStep): void;
}

/** What the parts of one runtime share. */
export interface Services {
  host: RuntimeHost;
  timeouts: Timeouts;
  memories: Memories;
  emit: Emit;
  /** `ctx.call`, with the caller's grant applied. */
  callTool(caller: Skill, parent: ToolCall, tool: string, args: unknown, signal: AbortSignal): Promise<ToolResult>;
}

export function describeSkill({ key, name, uri, bundle, permissions, installedBy, mainThread }: Skill): InstalledSkill {
  const { manifest, digest, signer, runsCode, instructions } = bundle;
  const { version } = manifest;
  // Copied, so that nothing done to the description can widen the grant.
  const granted = structuredClone(permissions);
  return {
    key,
    name,
    version,
    uri,
    digest,
    signer,
    runsCode,
    manifest,
    instructions,
    permissions: granted,
    installedBy,
    mainThread,
  };
}
