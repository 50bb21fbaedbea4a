export const SPECIES = ["bot", "cat", "bunny", "bear", "axolotl", "sprout"] as const;
export const EYES = ["oval", "round", "sparkle", "sleepy", "pixel"] as const;
export const ACCESSORIES = ["none", "headphones", "scarf", "bowtie", "glasses", "crown", "cape"] as const;

export type Species = (typeof SPECIES)[number];
export type Eyes = (typeof EYES)[number];
export type Accessory = (typeof ACCESSORIES)[number];

export interface Character {
  species: Species;
  /** The shell, as #rrggbb. */
  color: string;
  /** Trim, accessories and the glow of the face, as #rrggbb. */
  accent: string;
  eyes: Eyes;
  accessory: Accessory;
}

export const PALETTES = [
  { name: "Iris", color: "#8b7cf8", accent: "#ffd166" },
  { name: "Tangerine", color: "#ff9548", accent: "#2fc4c0" },
  { name: "Porcelain", color: "#f1eef6", accent: "#ff7096" },
  { name: "Honey", color: "#ffc94d", accent: "#ff7a45" },
  { name: "Blossom", color: "#ffb0cb", accent: "#f04f8b" },
  { name: "Matcha", color: "#b5dd7e", accent: "#2fa86b" },
  { name: "Sky", color: "#62b6ff", accent: "#ffe27a" },
  { name: "Mint", color: "#76dfc3", accent: "#ff8577" },
  { name: "Cherry", color: "#f4595f", accent: "#ffdfb0" },
  { name: "Graphite", color: "#555a70", accent: "#6ef0c8" },
] as const;

export const DEFAULT_CHARACTER: Character = {
  species: "bot",
  color: PALETTES[0].color,
  accent: PALETTES[0].accent,
  eyes: "oval",
  accessory: "none",
};

/** A random character. Colours come as a pair from the palettes, so they never clash. */
export function shuffleCharacter(random: () => number = Math.random): Character {
  const pick = <Item>(items: readonly [Item, ...Item[]]) => items[Math.floor(random() * items.length)] ?? items[0];
  const { color, accent } = pick<(typeof PALETTES)[number]>(PALETTES);
  return { species: pick(SPECIES), color, accent, eyes: pick(EYES), accessory: pick(ACCESSORIES) };
}
