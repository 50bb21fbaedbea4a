import type { Files } from "@/lib/skill/bundle";
import { createFileCollector } from "./file-collector";
import { readZip } from "./read-zip";

/** One zip archive, or the files of a folder, each named by its relative path. */
export async function readUpload(uploads: File[]): Promise<Files> {
  const [first] = uploads;
  if (uploads.length === 1 && first && /\.zip$/i.test(first.name)) return readZip(first);

  const collector = createFileCollector();
  for (const file of uploads) {
    await collector.add(file.name, file.size, async () => new Uint8Array(await file.arrayBuffer()));
  }
  return collector.files;
}
