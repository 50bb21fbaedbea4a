import { ACCESSORIES, type Character, DEFAULT_CHARACTER, EYES, PALETTES, SPECIES } from "@/lib/avatar/character";
import { GESTURES } from "@/lib/avatar/motion/gestures";
import type { Framing } from "@/lib/avatar/stage";
import { type AvatarCommand, EXPRESSIONS, HINTS } from "@/lib/avatar/vocabulary";

export interface Shot {
  label: string;
  character: Character;
  command?: AvatarCommand;
  /** How long after the command the picture is taken. */
  seconds?: number;
  framing?: Framing | "poster";
  /** Radians by which the character is turned on its stand. */
  turn?: number;
}

export interface Sheet {
  columns: number;
  size: number;
  shots: Shot[];
}

function cast(index: number, changes: Partial<Character> = {}): Character {
  const { color, accent } = PALETTES[index % PALETTES.length] ?? DEFAULT_CHARACTER;
  const species = SPECIES[index % SPECIES.length] ?? DEFAULT_CHARACTER.species;
  return { species, color, accent, eyes: EYES[index % EYES.length] ?? "oval", accessory: "none", ...changes };
}

const expressions = EYES.flatMap((eyes, index) =>
  EXPRESSIONS.map(
    (preset): Shot => ({
      label: `${preset}, ${eyes}`,
      character: cast(index, { eyes }),
      command: { type: "expression", preset, intensity: 1 },
      framing: "portrait",
    }),
  ),
);

const gestures = HINTS.map(
  (hint, index): Shot => ({
    label: hint,
    character: cast(index),
    command: { type: "play", hint },
    seconds: hint === "idle" ? 0 : GESTURES[hint].peak + 0.13,
  }),
);

const states: Shot[] = [
  { label: "listening", character: cast(1), command: { type: "state", state: "listening" } },
  { label: "speaking", character: cast(0), command: { type: "speak", text: "Hello, how are you?", durationMs: 1600 } },
];

const dressed = (framing: Shot["framing"]) =>
  SPECIES.flatMap((species, row) =>
    ACCESSORIES.map(
      (accessory, column): Shot => ({
        label: `${species}, ${accessory}`,
        character: cast(row + column * 3, { species, accessory }),
        framing,
        turn: 0.3,
      }),
    ),
  );

const strip = (hint: "wave" | "celebrate" | "dance") =>
  Array.from({ length: 8 }, (_, frame): Shot => {
    const seconds = 0.12 * (frame + 1);
    return {
      label: `${hint} ${seconds.toFixed(2)} s`,
      character: cast(["wave", "celebrate", "dance"].indexOf(hint)),
      command: { type: "play", hint },
      seconds,
    };
  });

export const SHEETS: Record<string, Sheet> = {
  hero: {
    columns: 2,
    size: 800,
    shots: [
      { label: "default", character: DEFAULT_CHARACTER, command: { type: "play", hint: "wave" } },
      { label: "portrait", character: cast(1, { accessory: "scarf" }), framing: "portrait", turn: -0.3 },
    ],
  },
  species: {
    columns: 3,
    size: 500,
    shots: SPECIES.map((label, index) => ({ label, character: cast(index), turn: 0.25 - 0.25 * (index % 3) })),
  },
  turnaround: {
    columns: 6,
    size: 280,
    shots: [1.2, 2.7].flatMap((turn) =>
      SPECIES.map((label, index) => ({ label, character: cast(index, { accessory: ACCESSORIES[index + 1] }), turn })),
    ),
  },
  accessories: { columns: ACCESSORIES.length, size: 250, shots: dressed("full") },
  gestures: { columns: 5, size: 340, shots: [...gestures, ...states] },
  timing: { columns: 8, size: 220, shots: [...strip("wave"), ...strip("celebrate"), ...strip("dance")] },
  expressions: { columns: EXPRESSIONS.length, size: 270, shots: expressions },
  posters: { columns: ACCESSORIES.length, size: 180, shots: dressed("poster") },
};
