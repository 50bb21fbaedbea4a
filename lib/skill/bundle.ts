import type { Manifest } from "./manifest";
import type { Tool } from "./tools";

export type Hex = `0x${string}`;
/** A wallet address. Always lower-case, so addresses compare with `===`. */
export type Address = `0x${string}`;
export type Bytes = Uint8Array<ArrayBuffer>;

/** A bundle's files by relative path. */
export type Files = ReadonlyMap<string, Bytes>;

/** Reads a file by its relative path, and gives undefined when there is none. */
export type Source = (path: string) => Promise<Bytes | undefined>;

export const MANIFEST = "manifest.json";
export const SIGNATURE = "signature.json";
export const INSTRUCTIONS = "SKILL.md";
export const TOOLS = "tools.json";
export const HANDLERS = "handlers.js";

/** What is known of a skill before any of its code is requested. */
export interface BundleHead {
  manifest: Manifest;
  /** SHA-256 of the exact bytes of the manifest. */
  digest: Hex;
  /** The author, once their signature has been verified. */
  signer: Address | null;
  tools: Tool[];
  instructions: string;
  runsCode: boolean;
}

/** A verified skill, whatever format or place it came from. */
export interface Bundle extends BundleHead {
  /** The handlers' source. Null for a declarative skill. */
  code: string | null;
  /** Reads any other file, checked against its hash. A signed bundle has only the files that it lists. */
  read: Source;
}

export function sourceOf(files: Files): Source {
  return async (path) => files.get(path);
}

export function toAddress(text: string): Address | null {
  return /^0x[0-9a-f]{40}$/i.test(text) ? (text.toLowerCase() as Address) : null;
}

export function shortAddress(address: string): string {
  return `${address.slice(0, 6)}…${address.slice(-4)}`;
}
