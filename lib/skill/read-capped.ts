import type { Bytes } from "./bundle";

/** Reads a whole body, or stops and gives undefined as soon as it passes `limit` bytes. */
export async function readCapped(body: ReadableStream<Bytes> | null, limit: number): Promise<Bytes | undefined> {
  const reader = body?.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    size += next.value.length;
    if (size > limit) {
      await reader?.cancel();
      return undefined;
    }
    chunks.push(next.value);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
