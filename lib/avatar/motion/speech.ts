import { bounded } from "./bounded";
import type { PoseLayer } from "./pose";

interface Sound {
  /** How long it takes, relative to other sounds. */
  length: number;
  mouth: PoseLayer;
}

const sound = (length: number, mouthOpen: number, mouthRound: number): Sound => ({
  length,
  mouth: { mouthOpen, mouthRound },
});

const VOWELS = {
  a: sound(1.5, 0.95, 0),
  e: sound(1.3, 0.55, -0.4),
  i: sound(1.2, 0.38, -0.55),
  o: sound(1.5, 0.78, 0.8),
  u: sound(1.3, 0.42, 1),
};
const LIPS = sound(1, 0, 0.15);
const CONSONANT = sound(0.7, 0.2, -0.1);
const GAP = sound(0.5, 0.1, 0);
const PAUSE = sound(3.5, 0, 0);
const LETTERS: Record<string, Sound> = {
  ...VOWELS,
  y: VOWELS.i,
  w: VOWELS.u,
  m: LIPS,
  b: LIPS,
  p: LIPS,
  f: LIPS,
  v: LIPS,
};

const MAX_CHARACTERS = 4000;
const MAX_MILLISECONDS = 300_000;

function soundsOf(letter: string): Sound[] {
  if (/[a-z]/.test(letter)) return [LETTERS[letter] ?? CONSONANT];
  if (/\p{M}/u.test(letter)) return [];
  if (/[.,;:!?。、]/.test(letter)) return [PAUSE];
  if (!/[\p{L}\p{N}]/u.test(letter)) return [GAP];
  // Digits and other scripts do not spell out their vowels, so each sign gets a plausible syllable.
  const vowels = Object.values(VOWELS);
  return [CONSONANT, vowels[letter.charCodeAt(0) % vowels.length] ?? VOWELS.a];
}

/** Mouth shapes for a text, spread over the time it takes to say it. */
export class Speech {
  private cues: { until: number; mouth: PoseLayer }[] = [];
  private time = 0;

  start(text: string, durationMs: number): void {
    const sounds = [...text.slice(0, MAX_CHARACTERS).normalize("NFKD").toLowerCase()].flatMap(soundsOf);
    const length = sounds.reduce((sum, next) => sum + next.length, 0);
    const pace = bounded(durationMs, 0, MAX_MILLISECONDS, length * 65) / 1000 / length;
    let until = 0;
    this.time = 0;
    this.cues = sounds.map(({ length, mouth }) => {
      until += length * pace;
      return { until, mouth };
    });
  }

  hush(): void {
    this.cues = [];
  }

  /** The mouth's shape now, or nothing once the text has been said. */
  update(seconds: number): PoseLayer | undefined {
    this.time += seconds;
    while (this.cues[0] && this.cues[0].until <= this.time) this.cues.shift();
    return this.cues[0]?.mouth;
  }
}
