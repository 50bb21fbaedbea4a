import type { Bytes } from "@/lib/skill/bundle";
import { encodeValue, type GuestMessage } from "../protocol";
import type { Envelope } from "../sandbox";

const BATCH = { messages: 200, length: 256 * 1024 };

export interface Outbox {
  /** Queues a message. It leaves with the next `flush`, or as soon as the guest is idle. */
  add(message: GuestMessage, what: string): void;
  flush(bytes?: Bytes): void;
}

export function createOutbox(post: (envelope: Envelope) => void): Outbox {
  // Kept from before the skill's code runs, since that may replace the globals.
  const { setTimeout } = globalThis;
  let queue: string[] = [];
  let length = 0;
  let scheduled = false;

  function flush(bytes?: Bytes): void {
    if (queue.length === 0) return;
    const text = `[${queue.join(",")}]`;
    queue = [];
    length = 0;
    post({ text, bytes });
  }

  function add(message: GuestMessage, what: string): void {
    const text = encodeValue(message, what);
    if (queue.length >= BATCH.messages || length >= BATCH.length) flush();
    queue.push(text);
    length += text.length;
    if (scheduled) return;
    // A timer and not a microtask, which would end the batch at each `await`.
    scheduled = true;
    setTimeout(() => {
      scheduled = false;
      flush();
    });
  }

  return { add, flush };
}
