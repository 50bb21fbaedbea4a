import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { BlobStore } from "./blob-store";
import { hasCode, replaceFile, syncFolder } from "./durable-file";

const SHA256_HEX = /^[\da-f]{64}$/;

/** Keeps each blob at `FOLDER/ab/abcdef…`. */
export function createDiskBlobStore(folder: string): BlobStore {
  const fileOf = (hash: string) => path.join(folder, hash.slice(0, 2), hash);

  async function get(hash: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    if (!SHA256_HEX.test(hash)) return undefined;
    try {
      // Copied, because a Buffer's `slice` and `buffer` do not behave as a plain array's do.
      return new Uint8Array(await readFile(fileOf(hash)));
    } catch (error) {
      if (hasCode(error, "ENOENT")) return undefined;
      throw error;
    }
  }

  async function put(bytes: Uint8Array): Promise<string> {
    const hash = createHash("sha256").update(bytes).digest("hex");
    const stored = await get(hash);
    // An intact copy may come from a writer that has not yet synced its name.
    if (stored && Buffer.compare(stored, bytes) === 0) await syncFolder(path.dirname(fileOf(hash)));
    else await replaceFile(fileOf(hash), bytes);
    return hash;
  }

  return { put, get };
}
