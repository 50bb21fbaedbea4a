import type { AvatarCommand } from "@/lib/avatar/vocabulary";
import type { Requester } from "@/lib/runtime/host";
import type { VoiceEvent } from "./voice-event";

const MS_PER_CHARACTER = 65;
const CAPTION_LINGER_MS = 2000;
/** Some voices never report their end. This stays inside the 30 s that a skill waits. */
const LONGEST_WAIT_MS = 25_000;
const LINES_PER_SKILL = 16;

export function createSpeaker(onAvatar: (command: AvatarCommand) => void, emit: (event: VoiceEvent) => void) {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  // Browsers list their voices only some time after they are first asked.
  synthesis?.getVoices();

  const waiting = new Set<Requester>();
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

  async function perform(text: string, signal: AbortSignal | undefined): Promise<void> {
    if (signal?.aborted) return;
    const durationMs = Math.max(600, text.length * MS_PER_CHARACTER);
    const start = performance.now();
    clearTimeout(captionTimer);
    emit({ type: "voice:speech-start", detail: { text } });
    emit({ type: "voice:caption", detail: { text } });
    onAvatar({ type: "speak", text, durationMs });

    const cancel = () => interrupt?.();
    signal?.addEventListener("abort", cancel);
    const heard = await sound(text, durationMs);
    signal?.removeEventListener("abort", cancel);
    const over = heard || signal?.aborted;
    if (over) onAvatar({ type: "hush" });
    const unread = over ? 0 : Math.max(0, start + durationMs - performance.now());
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
    /**
     * Lines are said in turn. A silent one settles at once, while its caption and mouth carry on. An aborted one is
     * skipped or cut short. Throws, without queueing it, when its skill has too many waiting.
     */
    speak(text: string, requester?: Requester): Promise<void> {
      const ahead = [...waiting].filter(({ skill, signal }) => skill === requester?.skill && !signal.aborted);
      if (ahead.length >= LINES_PER_SKILL) {
        throw new Error(`A skill may have ${LINES_PER_SKILL} lines waiting to be spoken. Await ctx.speak.`);
      }
      const line = requester && { ...requester };
      if (line) waiting.add(line);
      queue = queue.then(() => {
        if (line) waiting.delete(line);
        return perform(text, line?.signal);
      });
      return queue;
    },
    dispose() {
      setMuted(true);
      clearTimeout(captionTimer);
    },
  };
}
