import { messageOf } from "@/lib/runtime/tool-result";
import { createAnswerWriter } from "./answer-writer";
import type { Brain, Turn } from "./brain";
import type { ConversationEvent } from "./conversation";
import type { Transcript } from "./transcript";

interface TurnOptions extends Omit<Turn, "signal"> {
  transcript: Transcript;
  brain(): Promise<Brain>;
  openForm(tool: string, args: unknown): void;
  emit(event: ConversationEvent): void;
}

/** Plays one turn. Once `stop` returns, the turn adds nothing more, though tools that it began run to their end. */
export function startTurn({ transcript, brain, openForm, emit, ...turn }: TurnOptions) {
  const stopper = new AbortController();
  const writer = createAnswerWriter(transcript, emit);
  let running = true;
  let settle: (reply: string) => void;
  const reply = new Promise<string>((resolve) => {
    settle = resolve;
  });

  function end(): void {
    running = false;
    writer.close();
    emit({ type: "brain:thinking", detail: { thinking: false } });
    const content = writer.text();
    if (content) emit({ type: "brain:message", detail: { role: "assistant", content } });
    settle(content);
  }

  const perform: Turn["perform"] = (tool, args) => {
    stopper.signal.throwIfAborted();
    writer.close();
    return turn.perform(tool, args);
  };

  async function play(): Promise<void> {
    try {
      const loaded = await brain();
      if (!running) return;
      for await (const part of loaded.reply({ ...turn, perform, signal: stopper.signal })) {
        if (!running) return;
        if (part.type === "form") {
          writer.close();
          openForm(part.tool, part.args);
        } else writer.write(part);
      }
    } catch (error) {
      if (running) writer.fail(messageOf(error));
    }
    if (running) end();
  }

  void play();
  return {
    reply,
    get running() {
      return running;
    },
    stop(): void {
      if (!running) return;
      stopper.abort();
      writer.write({ type: "note", text: "Stopped." });
      end();
    },
  };
}
