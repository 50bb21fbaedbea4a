import type { Bytes } from "@/lib/skill/bundle";
import { isRecord } from "../tool-result";

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

function describesAsset(json: Bytes): boolean {
  try {
    const gltf: unknown = JSON.parse(new TextDecoder().decode(json));
    return isRecord(gltf) && isRecord(gltf.asset) && typeof gltf.asset.version === "string";
  } catch {
    return false;
  }
}

function findFault(bytes: Bytes): string | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (offset: number) => view.getUint32(offset, true);
  const jsonStart = HEADER_BYTES + CHUNK_HEADER_BYTES;
  if (bytes.length < jsonStart || word(0) !== MAGIC) return "it does not begin as one";
  if (word(4) !== 2) return `it is version ${word(4)}`;
  let end = HEADER_BYTES;
  while (end + CHUNK_HEADER_BYTES <= bytes.length) end += CHUNK_HEADER_BYTES + word(end);
  if (word(8) !== bytes.length || end !== bytes.length) return "it is not as long as it says";
  const json = bytes.subarray(jsonStart, jsonStart + word(HEADER_BYTES));
  return word(HEADER_BYTES + 4) === JSON_CHUNK && describesAsset(json) ? undefined : "its JSON describes no asset";
}

/** Checks the container of a binary glTF file. It does not judge the scene inside. */
export function checkGlb(bytes: Bytes, name: string): void {
  const fault = findFault(bytes);
  if (fault) throw new Error(`${name} is not a GLB file: ${fault}. Export it as binary glTF 2.0.`);
}
