import type { Bytes } from "./bundle";
import { fileError } from "./skill-error";

export function decodeText(file: string, bytes: Bytes): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw fileError("invalid_bundle", file, "is not UTF-8 text. Save it again with the UTF-8 encoding.");
  }
}
