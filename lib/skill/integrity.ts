import { type Bytes, type Hex, MANIFEST, type Source } from "./bundle";
import { plainPath } from "./path";
import { fileError } from "./skill-error";

/** Each file's relative path to its hash: `sha256-<base64>`, or hex. */
export type Integrity = Record<string, string>;

export const INTEGRITY_PATTERN = /^(?:sha256-[A-Za-z0-9+/]{43}=|(?:sha256[-:]|0x)?[0-9a-fA-F]{64})$/;

async function sha256(bytes: Bytes): Promise<Uint8Array> {
  // Browsers withhold WebCrypto from pages served over plain http, where skills must still be verified.
  if (!globalThis.crypto.subtle) return (await import("@noble/hashes/sha2")).sha256(bytes);
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
}

const toHex = (hash: Uint8Array) => Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
const toIntegrity = (hash: Uint8Array) => `sha256-${btoa(String.fromCharCode(...hash))}`;

export async function integrityOf(bytes: Bytes): Promise<string> {
  return toIntegrity(await sha256(bytes));
}

export async function digestOf(manifest: Bytes): Promise<Hex> {
  return `0x${toHex(await sha256(manifest))}`;
}

async function matches(bytes: Bytes, expected: string): Promise<boolean> {
  const hash = await sha256(bytes);
  return expected === toIntegrity(hash) || expected.slice(-64).toLowerCase() === toHex(hash);
}

/** Gives only bytes that match their hash. When the list is `complete`, a file outside it is never requested. */
export function verifiedSource(source: Source, integrity: Integrity, complete: boolean): Source {
  const hashes = new Map(Object.entries(integrity).map(([path, hash]) => [plainPath(path), hash]));
  return async (path) => {
    const expected = hashes.get(path);
    if (expected === undefined) return complete ? undefined : source(path);
    const bytes = await source(path);
    if (!bytes) throw fileError("integrity", path, `is listed in ${MANIFEST}'s hashes, but is missing.`);
    if (!(await matches(bytes, expected))) {
      throw fileError("integrity", path, "does not match its integrity hash, so it has changed since it was packed.");
    }
    return bytes;
  };
}
