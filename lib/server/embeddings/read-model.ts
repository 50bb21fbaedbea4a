import { readFile } from "node:fs/promises";
import path from "node:path";
import type { BlobStore } from "../blobs/blob-store";
import { isPinned, MODEL_FILES, type ModelBytes, type ModelFile, requirePinned } from "./model";

async function readEach(read: (file: ModelFile) => Promise<Uint8Array | undefined>): Promise<ModelBytes | undefined> {
  // The weights are large and arrive last, so they are not read while anything else is missing.
  const tokenizerConfig = await read(MODEL_FILES.tokenizerConfig);
  const tokenizer = tokenizerConfig && (await read(MODEL_FILES.tokenizer));
  const weights = tokenizer && (await read(MODEL_FILES.weights));
  return weights && { tokenizerConfig, tokenizer, weights };
}

/** The downloaded model, or undefined while a file is missing or damaged. */
export function readStoredModel(blobs: BlobStore): Promise<ModelBytes | undefined> {
  return readEach(async (file) => {
    const bytes = await blobs.get(file.sha256);
    return isPinned(file, bytes) ? bytes : undefined;
  });
}

/** The model in a folder that is laid out as on its hub. */
export function readModelFolder(folder: string): Promise<ModelBytes | undefined> {
  return readEach(async (file) => requirePinned(file, await readFile(path.join(folder, file.path)))).catch(
    (cause: Error) => {
      throw new Error(`The folder in TROUPE_EMBEDDING_MODEL does not hold the model: ${cause.message}`, { cause });
    },
  );
}
