import { Vector3 } from "three";
import type { Accessory } from "../character";
import { EYE_POSITION } from "./face-shader";
import { type Head, middleOf, onFace, onOutline, topOf } from "./head";
import { flex, type Part, pair } from "./part";
import { around, blob, petal, place, type Shape, type Triple, tube } from "./shapes";

const { sin, cos, PI } = Math;

function collar(radius: number): Part {
  const path = around(12, (angle) => [0.185 * cos(angle), 0.592 - 0.014 * sin(angle), 0.17 * sin(angle)]);
  return { shape: tube(path, [radius], { loop: true, facing: [0, 1, 0] }), tone: "accent", bone: "chest" };
}

function headphones(head: Head): Part[] {
  const x = head.width + 0.025;
  const y = middleOf(head) - 0.02;
  // The band leans forwards to pass in front of ears and antennae.
  const band = Array.from({ length: 11 }, (_, index): Triple => {
    const angle = (index / 10) * PI;
    return [...onOutline(head, angle, 0.022), 0.02 + 0.12 * sin(angle)];
  });
  return [
    { shape: tube(band, [0.024], { flat: 1.7, rings: 56 }), tone: "accent", bone: "head" },
    ...pair(
      { shape: blob([x - 0.02, y, 0.02], [0.06, 0.165, 0.155], { power: 2.6 }), tone: "cream", bone: "head" },
      {
        shape: blob([x + 0.035, y, 0.02], [0.068, 0.135, 0.128], { power: 2.5 }),
        tone: "accent",
        bone: "head",
        occluders: [[x, y, 0.02, 0.08]],
      },
    ),
  ];
}

function scarf(): Part[] {
  const end = (path: Triple[]): Part => ({
    shape: tube(path, [0.04, 0.052, 0.056], { flat: 0.42 }),
    tone: "accent",
    bone: "chest",
    flex: flex("cloth", "y", 0.56, 0.3),
    patch: { tone: "cream", distance: (_, along) => Math.abs(along - 0.69) - 0.045 },
  });
  return [
    collar(0.056),
    end([
      [0.075, 0.56, 0.165],
      [0.105, 0.46, 0.215],
      [0.118, 0.36, 0.235],
    ]),
  ];
}

function bowtie(): Part[] {
  const wing = petal({ length: 0.15, width: 0.056, thickness: 0.034, taper: -0.65 });
  return [
    ...pair({
      shape: place(wing, [-0.01, 0.545, 0.2], [0, 0, -PI / 2]),
      tone: "accent",
      bone: "chest",
      occluders: [[0.09, 0.545, 0.2, 0.03]],
    }),
    { shape: blob([0, 0.545, 0.215], [0.034, 0.038, 0.03]), tone: "accent", bone: "chest" },
  ];
}

function glasses(head: Head): Part[] {
  const [x, y] = EYE_POSITION;
  const radius = 0.122;
  const frame = (shape: Shape): Part => ({ shape, tone: "accent", bone: "head" });
  const rim = around(14, (angle) => onFace(head, x + radius * cos(angle), y + radius * sin(angle), 0.05));
  const edge = head.width * 0.86;
  const temple: Triple[] = [
    onFace(head, x + radius, y + 0.02, 0.05),
    onFace(head, edge, y + 0.03, 0.035),
    [head.width + 0.004, middleOf(head) + 0.03, 0.02],
  ];
  const bridge = [-1, 0, 1].map((step) => onFace(head, step * (x - radius), y + 0.035 - 0.01 * Math.abs(step), 0.052));
  return [
    ...pair(frame(tube(rim, [0.013], { loop: true })), frame(tube(temple, [0.012], { facing: [0, 1, 0] }))),
    frame(tube(bridge, [0.011], { rings: 16 })),
  ];
}

function crown(head: Head): Part[] {
  const seat: Triple = head.topknot ? [...onOutline(head, 2.08, -0.035), 0.05] : [0, topOf(head) - 0.025, 0.07];
  const wear = (shape: Shape) => place(shape, seat, [0.18, 0, head.topknot ? 0.55 : 0.1]);
  const wall: Shape = {
    rings: 12,
    sides: 60,
    loop: true,
    ring: (along) => (angle) => {
      const peak = 1 - Math.acos(0.97 * cos(5 * angle)) / PI;
      const rise = (0.5 - 0.5 * cos(along * 2 * PI)) * (0.095 + 0.075 * peak);
      const radius = 0.125 + 0.22 * rise + 0.013 * sin(along * 2 * PI);
      return new Vector3(radius * sin(angle), rise, radius * cos(angle));
    },
  };
  const pearls = around(5, (angle) => [0.162 * sin(angle), 0.172, 0.162 * cos(angle)]);
  return [
    { shape: wear(wall), tone: "accent", bone: "head", occluders: [[seat[0], seat[1] + 0.06, 0.08, 0.1]] },
    ...pearls.map(
      (center): Part => ({ shape: wear(blob(center, [0.023, 0.023, 0.023])), tone: "cream", bone: "head" }),
    ),
  ];
}

function cape(): Part[] {
  const cloth: Shape = {
    rings: 18,
    sides: 56,
    ring: (along) => (angle) => {
      const drop = 0.5 - 0.5 * cos(along * PI);
      const edge = Math.min(1, sin(along * PI) * 5);
      const sweep = cos(angle) * edge * 1.35;
      const radius = 0.19 + 0.33 * drop ** 0.7 + 0.018 * drop * cos(sweep * 8) + 0.012 * sin(angle) * edge;
      return new Vector3(
        radius * sin(sweep),
        0.61 - (0.5 - 0.045 * sweep ** 2) * drop,
        -0.03 - radius * cos(sweep) * 0.72,
      );
    },
  };
  return [
    collar(0.028),
    { shape: blob([0, 0.56, 0.2], [0.038, 0.038, 0.022]), tone: "cream", bone: "chest" },
    { shape: cloth, tone: "accent", bone: "chest", flex: flex("cloth", "y", 0.6, 0.2) },
  ];
}

/** Each is cut to fit the head that wears it. */
export const WARDROBE: Record<Accessory, (head: Head) => Part[]> = {
  none: () => [],
  headphones,
  scarf,
  bowtie,
  glasses,
  crown,
  cape,
};
