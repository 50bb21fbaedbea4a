import type { ReplyPart } from "./brain";
import type { Answer, ConversationEvent } from "./conversation";
import type { Transcript } from "./transcript";

/** Writes one turn's words into the transcript: an answer for each stretch between its calls. */
export function createAnswerWriter(transcript: Transcript, emit: (event: ConversationEvent) => void) {
  const said: string[] = [];
  let open: Answer | undefined = transcript.addAnswer();

  function change(changes: Partial<Answer>): void {
    open = { ...(open ?? transcript.addAnswer()), ...changes };
    transcript.replace(open);
  }

  function close(): void {
    if (!open) return;
    const closed = open;
    open = undefined;
    if (closed.content) said.push(closed.content);
    if (!closed.content && !closed.note && closed.suggestions.length === 0) {
      transcript.remove(({ id }) => id === closed.id);
    } else if (closed.status === "writing") transcript.replace({ ...closed, status: "done" });
  }

  return {
    close,
    write(part: Exclude<ReplyPart, { type: "form" }>): void {
      if (part.type === "message") {
        if (open?.content) close();
        change({ storedId: part.id });
      } else if (part.type === "text") {
        change({ content: (open?.content ?? "") + part.text });
        emit({ type: "brain:stream", detail: { chunk: part.text } });
      } else change(part.type === "note" ? { note: part.text } : { suggestions: part.tools });
    },
    fail(reason: string): void {
      change({ status: "failed", note: reason });
      close();
      said.push(reason);
    },
    /** All that has been closed, with why it failed. */
    text: () => said.join("\n\n"),
  };
}
