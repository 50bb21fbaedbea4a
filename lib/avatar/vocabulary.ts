export const HINTS = [
  "idle",
  "wave",
  "nod",
  "shake",
  "point",
  "think",
  "celebrate",
  "concern",
  "shrug",
  "bow",
  "dance",
  "talk",
  "walk",
] as const;
export const EXPRESSIONS = ["neutral", "happy", "sad", "surprised", "confused", "focused"] as const;

export type Hint = (typeof HINTS)[number];
export type Expression = (typeof EXPRESSIONS)[number];
export type AvatarState = "idle" | "listening" | "thinking";

/** Metres from the middle of the stage floor: x to the viewer's right, y up, z towards the viewer. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export type LookTarget = "user" | "camera" | "center" | Point;

/** Everything an avatar can be told. Plain data, so it can be posted to a worker; any number is safe to send. */
export type AvatarCommand =
  | { type: "play"; hint: Hint; durationMs?: number; loop?: boolean; fadeMs?: number }
  | { type: "stop"; hint?: Hint }
  | { type: "expression"; preset: Expression; intensity: number }
  | { type: "look"; target: LookTarget }
  /** Where the pointer is, from -1 to 1 with y up. */
  | { type: "pointer"; x: number; y: number }
  | { type: "move"; to: Point; durationMs?: number }
  | { type: "state"; state: AvatarState }
  | { type: "speak"; text: string; durationMs: number }
  | { type: "hush" }
  /** From -1 (concern) to 1 (celebration). It fades by itself. */
  | { type: "sentiment"; value: number }
  | { type: "motion"; reduced: boolean };

const ALIASES = new Map<string, Hint>([
  ["yes", "nod"],
  ["no", "shake"],
  ["cheer", "celebrate"],
]);

/** The hint that a name or its alias stands for, in any case. */
export function resolveHint(name: string): Hint | undefined {
  const key = name.trim().toLowerCase();
  return ALIASES.get(key) ?? HINTS.find((hint) => hint === key);
}
