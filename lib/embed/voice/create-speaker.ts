import type { AvatarCommand } from "@/lib/avatar/vocabulary";
import type { VoiceEvent } from "./voice-event";

const MS_PER_CHARACTER = 65;
const CAPTION_LINGER_MS = 2000;
/** Some voices never report their end. This stays inside the 30 s that a skill waits. */
const LONGEST_WAIT_MS = 25_000;

export function createSpeaker(onAvatar: (command: AvatarCommand) => void, emit: (event: VoiceEvent) => void) {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  // Browsers list their voices only some time after they are first asked.
  synthesis?.getVoices();

  let muted = false;
  let queue = Promise.resolve();
  let captionTimer: ReturnType<typeof setTimeout> | undefined;
  let interrupt: (() => void) | undefined;

  function sound(text: string, durationMs: number): Promise<boolean> | false {
    if (muted || !navigator.userActivation?.hasBeenActive || !synthesis?.getVoices().length) return false;
    return new Promise<boolean>((resolve) => {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.onend = () => resolve(true);
      utterance.onerror = () => resolve(false);
      setTimeout(resolve, Math.min(2 * durationMs + 2000, LONGEST_WAIT_MS), false);
      interrupt = () => {
        synthesis.cancel();
        resolve(false);
      };
      synthesis.speak(utterance);
    }).finally(() => {
      interrupt = undefined;
    });
  }

  async function perform(text: string): Promise<void> {
    const durationMs = Math.max(600, text.length * MS_PER_CHARACTER);
    const start = performance.now();
    clearTimeout(captionTimer);
    emit({ type: "voice:speech-start", detail: { text } });
    emit({ type: "voice:caption", detail: { text } });
    onAvatar({ type: "speak", text, durationMs });

    const heard = await sound(text, durationMs);
    if (heard) onAvatar({ type: "hush" });
    const unread = heard ? 0 : Math.max(0, start + durationMs - performance.now());
    captionTimer = setTimeout(emit, unread + CAPTION_LINGER_MS, { type: "voice:caption", detail: { text: null } });
    emit({ type: "voice:speech-end" });
  }

  function setMuted(next: boolean): void {
    muted = next;
    if (muted) interrupt?.();
  }

  return {
    get muted() {
      return muted;
    },
    setMuted,
    /** Lines are said in turn. A silent one settles at once, while its caption and mouth carry on. */
    speak(text: string): Promise<void> {
      queue = queue.then(() => perform(text));
      return queue;
    },
    dispose() {
      setMuted(true);
      clearTimeout(captionTimer);
    },
  };
}
