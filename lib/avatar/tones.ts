import type { Character } from "./character";

export const TONES = ["shell", "accent", "cream", "shade", "glow", "visor", "blush"] as const;
export type Tone = (typeof TONES)[number];

const channels = (hex: string) => [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));

export function mixColors(from: string, to: string, amount: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Lightens a colour until it shines on the dark visor, so that even a black accent leaves a readable face. */
function luminous(color: string): string {
  const [red = 0, green = 0, blue = 0] = channels(color);
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  return brightness >= 0.78 ? color : mixColors(color, "#ffffff", (0.78 - brightness) / (1 - brightness));
}

/** Every colour on a character, from the two that its owner chose. The 3D body and the poster share them. */
export function tonesOf({ color, accent }: Character): Record<Tone, string> {
  return {
    shell: color,
    accent,
    cream: mixColors(color, "#fffaf2", 0.86),
    shade: mixColors(color, "#2b2057", 0.36),
    glow: luminous(accent),
    visor: mixColors(color, "#0b0a1c", 0.92),
    blush: "#ff7d9f",
  };
}
