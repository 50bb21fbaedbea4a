import type { OutboundFetch } from "@/lib/outbound/outbound-fetch";
import type { Instance } from "../instance/instance";
import { isPinned, MODEL_FILES, MODEL_NAME, MODEL_URL, type ModelFile, requirePinned } from "./model";

const MAX_BYTES = 32 * 1024 * 1024;
const TIMEOUT_MS = 10 * 60_000;

export async function downloadModelFile(
  fetch: OutboundFetch,
  file: ModelFile,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const url = MODEL_URL + file.path;
  const response = await fetch(url, { signal, maxBytes: MAX_BYTES, timeoutMs: TIMEOUT_MS });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`${url} answered with status ${response.status}.`);
  }
  return requirePinned(file, new Uint8Array(await response.arrayBuffer()));
}

/** Stores the files that are missing or damaged as blobs, where every instance finds them by their pinned hashes. */
export async function fetchModel({ blobs, fetch, log }: Instance, signal: AbortSignal): Promise<void> {
  for (const file of Object.values(MODEL_FILES)) {
    if (isPinned(file, await blobs.get(file.sha256))) continue;
    log.info(`Downloading ${file.path} of the embedding model ${MODEL_NAME}`);
    const bytes = await downloadModelFile(fetch, file, signal).catch((cause: Error) => {
      throw new Error(
        `Could not download the embedding model: ${cause.message} Until it is here, messages are matched by keywords. ` +
          "To do without the download, set TROUPE_EMBEDDING_MODEL to a folder that holds the model, or to off.",
        { cause },
      );
    });
    await blobs.put(bytes);
  }
}
