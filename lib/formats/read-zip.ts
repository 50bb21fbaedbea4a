import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import type { Files } from "@/lib/skill/bundle";
import { fileError, SkillError } from "@/lib/skill/skill-error";
import { createFileCollector } from "./file-collector";

const isLink = (attributes: number) => ((attributes >>> 16) & 0o170000) === 0o120000;

/** zip.js stops an entry that inflates past its declared size, so checking the declared sizes holds the limits. */
export async function readZip(archive: File): Promise<Files> {
  const collector = createFileCollector();
  // The collector refuses an unsafe path itself, and names it.
  const options = { useWebWorkers: false, checkSignature: true, filenameValidation: "tolerant" } as const;
  const reader = new ZipReader(new BlobReader(archive), options);
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || entry.filename.endsWith("\\")) continue;
      await collector.add(entry.filename, entry.uncompressedSize, async () => {
        if (isLink(entry.externalFileAttributes)) {
          throw fileError("invalid_bundle", entry.filename, "is a link. Put the file itself in the archive.");
        }
        return entry.getData(new Uint8ArrayWriter());
      });
    }
  } catch (error) {
    if (error instanceof SkillError) throw error;
    throw fileError("invalid_bundle", archive.name, `could not be read as a zip archive: ${(error as Error).message}.`);
  }
  return collector.files;
}
