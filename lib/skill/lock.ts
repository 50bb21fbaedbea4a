import {
  type Address,
  type Bundle,
  HANDLERS,
  type Hex,
  INSTRUCTIONS,
  MANIFEST,
  SIGNATURE,
  type Source,
  TOOLS,
} from "./bundle";
import { type Integrity, verifiedSource } from "./integrity";
import { openBundle } from "./open-bundle";
import type { Permissions } from "./permissions";

/** One skill of an agent, pinned to the bytes that its owner enabled. */
export interface LockedSkill {
  /** Names the skill's memory and grants: `signer/name`, or where it came from when it is unsigned. */
  key: string;
  /** Where the files are. Absolute, and ends in a slash. */
  uri: string;
  name: string;
  version: string;
  digest: Hex;
  signer: Address | null;
  runsCode: boolean;
  /** The names that its tools declare, which are kept for it even while it is not loaded. */
  tools: string[];
  /** Every file's hash, the manifest's and the signature's included. */
  files: Integrity;
  permissions: Permissions;
  /** The owner's overrides of the manifest's `config`. */
  config: Record<string, unknown>;
  /** The keys of the locked skills that it depends on. */
  dependencies: string[];
  /** An owner granted this digest full control of the embedding site. */
  mainThread: boolean;
}

export function signedKey(signer: Address, name: string): string {
  return `${signer}/${name}`;
}

/** Opens a skill that a lock has already admitted, so its files are requested together, in one round trip. */
export async function openLockedBundle(source: Source, lock: LockedSkill): Promise<Bundle> {
  const pinned = verifiedSource(source, lock.files, true);
  const wanted = [MANIFEST, SIGNATURE, INSTRUCTIONS, TOOLS, ...(lock.runsCode ? [HANDLERS] : [])];
  const loaded = new Map(await Promise.all(wanted.map(async (path) => [path, await pinned(path)] as const)));
  return openBundle(async (path) => loaded.get(path) ?? pinned(path), {
    signer: lock.signer,
    paths: Object.keys(lock.files),
  });
}
