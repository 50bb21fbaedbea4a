import type { AvatarCommand } from "@/lib/avatar/vocabulary";
import type { VoiceEvent } from "./voice-event";

interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult(event: { results: SpeechRecognitionResultList }): void;
  start(): void;
  abort(): void;
}

type Recognizers = Partial<Record<"SpeechRecognition" | "webkitSpeechRecognition", new () => Recognition>>;

/** Gives nothing where the browser cannot listen, or before the visitor has acted. */
function recognize(language: string, onText: (text: string, final: boolean) => void): Recognition | undefined {
  const { SpeechRecognition, webkitSpeechRecognition } = globalThis as Recognizers;
  const Recognizer = SpeechRecognition ?? webkitSpeechRecognition;
  if (!Recognizer || !navigator.userActivation?.hasBeenActive) return undefined;
  const recognition = new Recognizer();
  recognition.lang = language;
  recognition.interimResults = true;
  recognition.onresult = ({ results }) => {
    const parts = Array.from(results);
    onText(
      parts.map((part) => part[0]?.transcript).join(""),
      parts.every((part) => part.isFinal),
    );
  };
  recognition.start();
  return recognition;
}

/** Takes one answer, spoken or typed. Typing always works, so a refused microphone is no failure. */
export function createListener(onAvatar: (command: AvatarCommand) => void, emit: (event: VoiceEvent) => void) {
  let waiting: { hear(text: string, final: boolean): void; cancel(): void } | undefined;

  async function listen({ language, signal }: { language?: string; signal: AbortSignal }): Promise<string> {
    if (waiting) throw new Error("The agent is already waiting for the visitor's answer.");
    signal.throwIfAborted();
    let recognition: Recognition | undefined;
    try {
      return await new Promise<string>((resolve, reject) => {
        const cancel = () => reject(new Error("The visitor did not answer."));
        const hear = (text: string, final: boolean) => {
          emit({ type: "voice:transcript", detail: { text, final } });
          if (final) resolve(text);
        };
        waiting = { hear, cancel };
        signal.addEventListener("abort", cancel, { once: true });
        onAvatar({ type: "state", state: "listening" });
        emit({ type: "voice:listen-start" });
        recognition = recognize(language ?? navigator.language, hear);
      });
    } finally {
      waiting = undefined;
      recognition?.abort();
      onAvatar({ type: "state", state: "idle" });
      emit({ type: "voice:listen-end" });
    }
  }

  return {
    listen,
    /** False when no one is waiting for an answer. */
    answer(text: string): boolean {
      waiting?.hear(text, true);
      return waiting !== undefined;
    },
    dispose: () => waiting?.cancel(),
  };
}
