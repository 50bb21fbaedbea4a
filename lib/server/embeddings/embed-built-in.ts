import { instance } from "../instance/instance";

/**
 * A vector of 384 numbers and of length 1 for each text, from the built-in model. Gives undefined while the model is
 * not there, which starts its download, and when it is switched off. Past a limit it rejects with an AppError.
 */
export function embedBuiltIn(texts: readonly string[]): Promise<Float32Array[] | undefined> {
  return instance().embedder.embed(texts);
}
