import type { Species } from "../character";
import type { Figure } from "./figure";
import { type Head, middleOf, onFace, topOf } from "./head";
import { flex, type Part, pair } from "./part";
import { blob, petal, petalHollow, place, type Shape, star, type Triple, tube } from "./shapes";

export interface Design {
  head: Head;
  figure: Figure;
  /** How much of a split lip, a nose and whiskers the face has. */
  muzzle: [lip: number, nose: number, whiskers: number];
  /** Where the left ear swings from, and how freely. */
  ear: { pivot: Triple; swing: number };
  features(head: Head): Part[];
}

/** A raised stripe or spot on the forehead, between two heights above the middle of the face. */
function marking(head: Head, x: number, from: number, to: number, radius: number, tone: Part["tone"]): Part {
  const path = [0, 0.5, 0.8, 1].map((along): Triple => {
    const [, y, z] = onFace(head, x, from + (to - from) * along);
    return [x, y - radius * 0.35, z - radius * 0.25];
  });
  return { shape: tube(path, [radius * 0.85, radius], { facing: [1, 0, 0], rings: 14 }), tone, bone: "head" };
}

function ear(shape: Shape, occluder?: [...Triple, number]): Part {
  return {
    shape,
    tone: "shell",
    bone: "leftEar",
    patch: { tone: "accent", distance: (_, along, angle) => petalHollow(along, angle) },
    occluders: occluder && [occluder],
  };
}

const bot: Design = {
  head: {
    width: 0.43,
    height: 0.345,
    depth: 0.35,
    power: 2.9,
    taper: 0.03,
    topknot: true,
    visor: { width: 0.335, height: 0.228, power: 3.1 },
  },
  figure: { girth: 0.225, belly: false, hands: "cream", feet: "cream" },
  muzzle: [0, 0, 0],
  ear: { pivot: [0.4, 0.95, 0], swing: 0 },
  features: (head) => [
    ...pair(
      {
        shape: blob([0.425, middleOf(head) - 0.02, 0], [0.05, 0.135, 0.135], { power: 2.3 }),
        tone: "shade",
        bone: "head",
      },
      {
        shape: blob([0.465, middleOf(head) - 0.02, 0], [0.045, 0.09, 0.09], { power: 2.2 }),
        tone: "accent",
        bone: "head",
      },
    ),
    { shape: blob([0, topOf(head), 0], [0.075, 0.032, 0.075]), tone: "shade", bone: "head" },
    {
      shape: tube(
        [
          [0, 1.3, 0],
          [0.004, 1.39, 0],
          [0.03, 1.46, 0],
        ],
        [0.018, 0.014],
      ),
      tone: "shade",
      bone: "head",
      flex: flex("topknot", "y", 1.3, 1.4),
    },
    {
      shape: blob([0.04, 1.49, 0], [0.062, 0.062, 0.062]),
      tone: "accent",
      bone: "topknot",
      occluders: [[0.04, 1.49, 0, 0.055]],
    },
    {
      shape: blob([0, 0.395, 0.185], [0.1, 0.1, 0.034]),
      tone: "cream",
      bone: "hips",
      flex: flex("chest", "y", 0.2, 0.56),
    },
    { shape: place(star(0.068), [0, 0.395, 0.214]), tone: "accent", bone: "hips", flex: flex("chest", "y", 0.2, 0.56) },
    { shape: blob([0, 0.42, -0.2], [0.14, 0.13, 0.07], { power: 3 }), tone: "cream", bone: "chest" },
  ],
};

const cat: Design = {
  head: {
    width: 0.45,
    height: 0.335,
    depth: 0.35,
    power: 2.4,
    taper: 0.1,
    visor: { width: 0.345, height: 0.212, power: 2.6 },
  },
  figure: { girth: 0.22, belly: true, hands: "cream", feet: "cream" },
  muzzle: [1, 0.7, 1],
  ear: { pivot: [0.25, 1.17, -0.02], swing: 0.7 },
  features: (head) => [
    marking(head, 0, 0.275, 0.355, 0.023, "shade"),
    ...pair(marking(head, 0.08, 0.293, 0.35, 0.02, "shade")),
    ...pair(
      ear(
        place(petal({ length: 0.4, width: 0.145, thickness: 0.08, taper: 0.5 }), [0.2, 1.06, -0.02], [0, 0.15, -0.4]),
        [0.27, 1.23, -0.04, 0.05],
      ),
    ),
    {
      shape: tube(
        [
          [0, 0.26, -0.15],
          [0.17, 0.2, -0.3],
          [0.36, 0.27, -0.3],
          [0.41, 0.42, -0.27],
          [0.47, 0.52, -0.25],
        ],
        [0.04, 0.046, 0.056],
        { rings: 30, facing: [0.3, 0.4, 1] },
      ),
      tone: "shell",
      bone: "tail",
      patch: { tone: "cream", distance: (_, along) => 0.7 - along },
    },
  ],
};

const bunny: Design = {
  head: {
    width: 0.415,
    height: 0.335,
    depth: 0.35,
    power: 2.3,
    taper: 0.11,
    visor: { width: 0.32, height: 0.215, power: 2.5 },
  },
  figure: { girth: 0.22, belly: true, hands: "shell", feet: "shell" },
  muzzle: [1, 0.7, 0],
  ear: { pivot: [0.16, 1.22, -0.04], swing: 1 },
  features: () => [
    ear(
      place(
        petal({ length: 0.49, width: 0.105, thickness: 0.06, taper: -0.18, curl: [0.13, 0.07] }),
        [0.14, 1.15, -0.04],
        [0, 0, -0.2],
      ),
      [0.17, 1.3, -0.05, 0.045],
    ),
    {
      ...ear(
        place(petal({ length: 0.5, width: 0.105, thickness: 0.06, taper: -0.18 }), [-0.14, 1.15, -0.04], [0, 0, 0.16]),
        [-0.17, 1.3, -0.05, 0.045],
      ),
      bone: "rightEar",
    },
    { shape: blob([0, 0.28, -0.24], [0.085, 0.085, 0.085]), tone: "cream", bone: "tail" },
  ],
};

const bear: Design = {
  head: {
    width: 0.445,
    height: 0.355,
    depth: 0.37,
    power: 2.35,
    taper: 0.07,
    visor: { width: 0.33, height: 0.228, power: 2.5 },
  },
  figure: { girth: 0.25, belly: true, hands: "shell", feet: "shade" },
  muzzle: [0.7, 1.15, 0],
  ear: { pivot: [0.26, 1.18, -0.03], swing: 0.45 },
  features: () => [
    ...pair(
      ear(
        place(petal({ length: 0.27, width: 0.135, thickness: 0.075 }), [0.24, 1.17, -0.02], [0, 0.1, -0.58]),
        [0.3, 1.27, -0.05, 0.055],
      ),
    ),
    { shape: blob([0, 0.27, -0.25], [0.065, 0.065, 0.06]), tone: "shell", bone: "tail" },
  ],
};

const gill = (y: number, angle: number, length: number): Part => ({
  shape: place(
    petal({ length, width: 0.062, thickness: 0.04, taper: -0.25, curl: [-0.05, 0] }),
    [0.62 - y * 0.28, y, -0.09],
    [0, 0, angle],
  ),
  tone: "accent",
  bone: "leftEar",
});

const axolotl: Design = {
  head: {
    width: 0.46,
    height: 0.315,
    depth: 0.34,
    power: 2.45,
    taper: 0.08,
    visor: { width: 0.36, height: 0.2, power: 2.7 },
  },
  figure: { girth: 0.215, belly: true, hands: "shell", feet: "shell" },
  muzzle: [0, 0, 0],
  ear: { pivot: [0.36, 0.98, -0.09], swing: 0.6 },
  features: (head) => [
    marking(head, 0, 0.275, 0.278, 0.029, "cream"),
    ...pair(marking(head, 0.075, 0.268, 0.271, 0.02, "cream")),
    ...pair(gill(1.08, -0.72, 0.33), gill(0.99, -1.25, 0.33), gill(0.89, -1.8, 0.27)),
    {
      ...ear(
        place(
          petal({ length: 0.5, width: 0.11, thickness: 0.055, taper: 0.2, curl: [-0.13, 0] }),
          [0, 0.25, -0.15],
          [0, 0, -1.8],
        ),
      ),
      bone: "tail",
    },
  ],
};

const leaf = (length: number, angle: number): Part => ({
  shape: place(
    petal({ length, width: length * 0.29, thickness: 0.026, taper: 0.3, curl: [-Math.sign(angle) * 0.04, 0.02] }),
    [0.008, 1.44, 0],
    [-0.25, 0, angle],
  ),
  tone: "accent",
  bone: "topknot",
});

const sprout: Design = {
  head: {
    width: 0.42,
    height: 0.345,
    depth: 0.37,
    power: 2.15,
    taper: 0.15,
    tip: 0.11,
    topknot: true,
    visor: { width: 0.315, height: 0.212, power: 2.35 },
  },
  figure: { girth: 0.23, belly: false, hands: "cream", feet: "shade" },
  muzzle: [0, 0, 0],
  ear: { pivot: [0, 1.3, 0], swing: 0 },
  features: () => [
    {
      shape: tube(
        [
          [0, 1.32, 0],
          [-0.004, 1.4, 0],
          [0.01, 1.46, 0],
        ],
        [0.026, 0.018],
      ),
      tone: "accent",
      bone: "head",
      flex: flex("topknot", "y", 1.33, 1.43),
    },
    leaf(0.32, -0.95),
    leaf(0.24, 1.05),
    ...[0.45, 0.35].map(
      (y): Part => ({
        shape: blob([0, y, 0.335 - y * 0.315], [0.026, 0.026, 0.016]),
        tone: "cream",
        bone: "hips",
        flex: flex("chest", "y", 0.2, 0.56),
      }),
    ),
  ],
};

export const DESIGNS: Record<Species, Design> = { bot, cat, bunny, bear, axolotl, sprout };
