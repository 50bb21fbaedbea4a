import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import type { Files } from "@/lib/skill/bundle";
import { createFileCollector } from "./file-collector";

export async function readFolder(folder: string): Promise<Files> {
  const collector = createFileCollector();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    await collector.add(
      path.relative(folder, file),
      (await stat(file)).size,
      async () => new Uint8Array(await readFile(file)),
    );
  }
  return collector.files;
}
