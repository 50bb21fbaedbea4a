import { createHash } from "node:crypto";

export const MODEL_NAME = "Xenova/all-MiniLM-L6-v2";
export const MODEL_URL = `https://huggingface.co/${MODEL_NAME}/resolve/main/`;
export const DIMENSIONS = 384;

/** The length that the model's authors cut texts to, with the two tokens that mark the start and the end. */
export const MAX_TOKENS = 256;

export interface ModelFile {
  path: string;
  sha256: string;
}

/** Pinned, because stored vectors and the thresholds of matching hold only for these exact weights. */
export const MODEL_FILES = {
  tokenizerConfig: {
    path: "tokenizer_config.json",
    sha256: "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
  },
  tokenizer: { path: "tokenizer.json", sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0" },
  weights: {
    path: "onnx/model_quantized.onnx",
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
} satisfies Record<string, ModelFile>;

export type ModelBytes = Record<keyof typeof MODEL_FILES, Uint8Array>;

export function isPinned(file: ModelFile, bytes: Uint8Array | undefined): bytes is Uint8Array {
  return bytes !== undefined && createHash("sha256").update(bytes).digest("hex") === file.sha256;
}

export function requirePinned(file: ModelFile, bytes: Uint8Array): Uint8Array {
  if (isPinned(file, bytes)) return bytes;
  throw new Error(`${file.path} is not the expected file of ${MODEL_NAME}, whose SHA-256 is ${file.sha256}.`);
}
