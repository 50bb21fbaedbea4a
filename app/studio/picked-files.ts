import { formatBytes, LIMITS } from "@/lib/skill/limits";

const SKIPPED_FOLDERS = new Set([".git", "node_modules"]);

function named(file: File, path: string): File {
  return new File([file], path, { type: file.type });
}

async function* walk(entry: FileSystemEntry): AsyncGenerator<File> {
  if (SKIPPED_FOLDERS.has(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    yield named(file, entry.fullPath.slice(1));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) yield* walk(child);
  }
}

/** What was dropped, each file named by its relative path. Call it during the event: the items expire after it. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files: File[] = [];
  for (const item of items) {
    if (!item) continue;
    for await (const file of item instanceof File ? [item] : walk(item)) {
      if (files.push(file) > LIMITS.files) return files;
    }
  }
  return files;
}

/** What was chosen in a file dialog, each file named by its relative path. */
export function chosenFiles(list: Iterable<File>): File[] {
  return [...list]
    .filter((file) => !file.webkitRelativePath.split("/").some((part) => SKIPPED_FOLDERS.has(part)))
    .map((file) => named(file, file.webkitRelativePath || file.name));
}

/** Refuses before a long upload what the server would refuse after it. */
export function assertUploadable(files: File[]): void {
  if (files.length === 0) throw new Error("There are no files in that. Choose a skill's folder, its files or a zip.");
  if (files.length > LIMITS.files)
    throw new Error(`A skill can have at most ${LIMITS.files} files, and that has more.`);
  const bytes = files.reduce((total, file) => total + file.size, 0);
  if (bytes > LIMITS.bundleBytes) {
    throw new Error(`That is ${formatBytes(bytes)}, and a skill can be at most ${formatBytes(LIMITS.bundleBytes)}.`);
  }
}
