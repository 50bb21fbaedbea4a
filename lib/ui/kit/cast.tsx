import { type Character, DEFAULT_CHARACTER } from "@/lib/avatar/character";
import { Poster, tint } from "./poster";

/** The characters that stand for Troupe itself. */
export const CAST = [
  { ...DEFAULT_CHARACTER, accessory: "headphones" },
  { species: "cat", color: "#ff9548", accent: "#2fc4c0", eyes: "round", accessory: "scarf" },
  { species: "axolotl", color: "#ffb0cb", accent: "#f04f8b", eyes: "sparkle", accessory: "none" },
  { species: "sprout", color: "#b5dd7e", accent: "#2fa86b", eyes: "oval", accessory: "bowtie" },
  { species: "bear", color: "#62b6ff", accent: "#ffe27a", eyes: "round", accessory: "crown" },
] as const satisfies Character[];

export function Cast() {
  return (
    <div className="backdrop flex items-end justify-center border-b pt-6" style={tint(CAST[0].color)}>
      <Poster bare character={CAST[1]} className="size-24" />
      <Poster bare character={CAST[0]} className="size-32" />
      <Poster bare character={CAST[2]} className="size-24" />
    </div>
  );
}
