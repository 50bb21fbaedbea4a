import type { Response as UndiciResponse } from "undici";
import { OutboundError } from "./outbound-error";

const MIB = 1024 * 1024;

/** Passes a decompressed body on as it arrives, and drops the connection at the first byte past the limit. */
export function limitBody(
  body: NonNullable<UndiciResponse["body"]>,
  { host, maxBytes, explain }: { host: string; maxBytes: number; explain(error: unknown): unknown },
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  let received = 0;
  return new ReadableStream({
    async pull(controller) {
      const chunk = await reader.read().catch((error) => Promise.reject(explain(error)));
      if (chunk.done) return controller.close();
      received += chunk.value.byteLength;
      if (received <= maxBytes) return controller.enqueue(chunk.value);
      await reader.cancel();
      const limit = maxBytes % MIB === 0 ? `${maxBytes / MIB} MiB` : `${maxBytes} bytes`;
      throw new OutboundError("too-large", `The response from ${host} is larger than the limit of ${limit}.`);
    },
    cancel: (reason) => reader.cancel(reason),
  });
}
