import type { Character } from "./character";

export const TONES = ["shell", "accent", "cream", "shade", "glow", "visor", "blush"] as const;
export type Tone = (typeof TONES)[number];

const channels = (hex: string) => [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));

const toHex = (values: number[]) =>
  `#${values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

export function mixColors(from: string, to: string, amount: number): string {
  const target = channels(to);
  return toHex(channels(from).map((value, index) => value + ((target[index] ?? 0) - value) * amount));
}

/** Darkens the weaker channels most, which makes a colour richer where adding black would muddy it. */
function deepen(color: string): string {
  const peak = Math.max(1, ...channels(color));
  return toHex(channels(color).map((value) => 0.84 * peak * (value / peak) ** 1.6));
}

/** Lights a colour up until it shines on the dark visor, so that even a black accent leaves a readable face. */
function luminous(color: string): string {
  const peak = Math.max(1, ...channels(color));
  const [red = 0, green = 0, blue = 0] = channels(color).map((value) => (255 * value) / peak);
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  return mixColors(toHex([red, green, blue]), "#ffffff", brightness >= 0.8 ? 0 : (0.8 - brightness) / (1 - brightness));
}

/** Every colour on a character, from the two that its owner chose. The 3D body and the poster share them. */
export function tonesOf({ color, accent }: Character): Record<Tone, string> {
  return {
    shell: color,
    accent,
    cream: mixColors(color, "#fffaf2", 0.86),
    shade: mixColors(deepen(color), "#6a58c8", 0.05),
    glow: luminous(accent),
    visor: mixColors(color, "#0b0a1c", 0.92),
    blush: "#ff7d9f",
  };
}
