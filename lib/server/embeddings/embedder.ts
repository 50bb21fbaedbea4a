import { AppError } from "../app-error";
import { MAX_CALLS, MAX_CHARACTERS, MAX_TEXTS } from "./limits";
import { createModelLoader, type ModelOptions } from "./model-loader";

export interface Embedder {
  embed(texts: readonly string[]): Promise<Float32Array[] | undefined>;
  close(): Promise<void>;
}

export function createEmbedder(options: ModelOptions): Embedder {
  const loader = createModelLoader(options);
  let calls = 0;

  async function embedAll(texts: string[]): Promise<Float32Array[] | undefined> {
    const thread = await loader.load();
    if (!thread) return undefined;
    const vectors: Float32Array[] = [];
    // Each call has one text in the thread's queue, so calls take turns and a long one holds up no other.
    for (const text of texts) vectors.push(await thread.send(text));
    return vectors;
  }

  return {
    async embed(texts) {
      if (texts.length > MAX_TEXTS) {
        throw new AppError("too_large", `At most ${MAX_TEXTS} texts can be embedded in one call, not ${texts.length}.`);
      }
      if (calls >= MAX_CALLS) {
        throw new AppError(
          "rate_limited",
          `The embedding model is busy with ${MAX_CALLS} calls. Try again in a moment.`,
        );
      }
      calls++;
      return embedAll(texts.map((text) => text.slice(0, MAX_CHARACTERS))).finally(() => calls--);
    },
    close: loader.close,
  };
}
