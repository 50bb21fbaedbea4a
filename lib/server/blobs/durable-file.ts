import { randomUUID } from "node:crypto";
import { link, mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

/** Puts a folder's list of names on disk. Windows has no such call, and journals the names itself. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder and its missing parents, for their owner only, so that they outlast a power cut. */
export async function makeFolder(folder: string): Promise<void> {
  const target = path.resolve(folder);
  const firstMade = await mkdir(target, { recursive: true, mode: 0o700 });
  if (firstMade === undefined) return;
  for (let made = target; made.length >= firstMade.length; made = path.dirname(made)) {
    await syncFolder(path.dirname(made));
  }
}

async function writeThen(place: typeof rename, file: string, content: Uint8Array | string): Promise<void> {
  await makeFolder(path.dirname(file));
  const draft = `${file}.${randomUUID()}.tmp`;
  try {
    const handle = await open(draft, "wx", 0o600);
    await handle
      .writeFile(content)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await place(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(path.dirname(file));
}

/** Readers see the old file or the whole new one, and once this resolves it is on disk. */
export function replaceFile(file: string, content: Uint8Array | string): Promise<void> {
  return writeThen(rename, file, content);
}

/** Like `replaceFile`, but the first writer wins: a file that exists is left as it is. */
export function createFileOnce(file: string, content: Uint8Array | string): Promise<void> {
  return writeThen(link, file, content).catch((error) => {
    if (!hasCode(error, "EEXIST")) throw error;
  });
}
