import { EventSourceParserStream } from "eventsource-parser/stream";
import type { TurnEvent } from "@/lib/runtime/turn-protocol";

const CUT = "The connection broke before the answer was finished.";

/** Gives the function that reads a turn's next event. A whole turn says when it ends, so running out is a failure. */
export function readEvents({ body }: Response): () => Promise<TurnEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  return async () => {
    const read = await reader?.read().catch((cause) => {
      throw new Error(CUT, { cause });
    });
    if (!read?.value) throw new Error(CUT);
    return JSON.parse(read.value.data);
  };
}
