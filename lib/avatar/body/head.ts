import { MathUtils, Vector3 } from "three";
import type { Part } from "./part";
import { around, blob, type Shape, squircle, type Triple, tube, warp } from "./shapes";
import { CHIN_HEIGHT } from "./skeleton";

/** Half-sizes of a head, how boxy and jowly it is, and how far its top is drawn up into a point. */
export interface Head {
  width: number;
  height: number;
  depth: number;
  power: number;
  taper: number;
  tip?: number;
  /** Something grows from the top, so a hat must sit to one side. */
  topknot?: boolean;
  visor: { width: number; height: number; power: number };
}

export const middleOf = (head: Head) => CHIN_HEIGHT + head.height;
export const topOf = (head: Head) => CHIN_HEIGHT + 2 * head.height;

/** The face sits low, as a baby's does. */
export const faceHeightOf = (head: Head) => middleOf(head) - 0.03;

/** The point on the front of the head at an offset from the middle of the face, raised by `proud`. */
export function onFace(head: Head, x: number, y: number, proud = 0): Triple {
  const height = faceHeightOf(head) + y;
  const rise = (height - middleOf(head)) / head.height;
  const girth = 1 - head.taper * rise;
  const inside = 1 - Math.abs(x / girth / head.width) ** head.power - Math.abs(rise) ** head.power;
  return [x, height, Math.max(0, inside) ** (1 / head.power) * girth * head.depth + proud];
}

function visorEdge(head: Head, angle: number): [number, number] {
  const { width, height, power } = head.visor;
  const x = Math.cos(angle);
  const y = Math.sin(angle);
  const reach = (Math.abs(x) ** power + Math.abs(y) ** power) ** (-1 / power);
  return [x * reach * width * (1 - head.taper * 0.8 * y * reach), y * reach * height];
}

/** A lens on the front of the head. Its last ring closes it from inside. */
function visor(head: Head): Shape {
  const rings = 11;
  return {
    rings,
    sides: 56,
    ring: (along) => (angle) => {
      if (along === 1) return new Vector3(0, faceHeightOf(head), 0);
      const reach = (along * rings) / (rings - 2);
      const [x, y] = visorEdge(head, angle).map((value) => value * Math.min(1, reach)) as [number, number];
      return new Vector3(...onFace(head, x, y, reach > 1.01 ? -0.01 : 0.004 + 0.022 * (1 - reach * reach)));
    },
  };
}

export function headParts(head: Head): Part[] {
  const { width, height, depth, tip = 0 } = head;
  const middle = middleOf(head);
  const skull = warp(blob([0, middle, 0], [width, height, depth], head), (point) => {
    const crest = 1 - MathUtils.smoothstep(Math.hypot(point.x, point.z) + 0.1, 0, 0.48);
    return point.y > middle ? point.setY(point.y + tip * crest * crest) : point;
  });
  const radius = Math.min(height, depth) * 0.95;
  const cheek = width * 0.96 - radius;
  const bezel = around(32, (angle) => onFace(head, ...visorEdge(head, angle), -0.002));
  return [
    {
      shape: skull,
      tone: "shell",
      bone: "head",
      occluders: [
        [cheek, middle, 0, radius],
        [-cheek, middle, 0, radius],
      ],
    },
    { shape: visor(head), tone: "visor", bone: "head" },
    { shape: tube(bezel, [0.02], { loop: true, rings: 64 }), tone: "cream", bone: "head" },
  ];
}

/** A point on the head's outline as seen from the front, `proud` of it. The angle runs from the left ear over the top. */
export function onOutline(head: Head, angle: number, proud: number): [x: number, y: number] {
  const rise = squircle(Math.sin(angle), head.power);
  const across = squircle(Math.cos(angle), head.power) * (1 - head.taper * rise);
  return [across * (head.width + proud), middleOf(head) + rise * (head.height + proud)];
}
