import { MathUtils, type Vector3 } from "three";
import type { Tone } from "../tones";
import { type Shape, type Triple, warp } from "./shapes";
import type { BoneName } from "./skeleton";

/** One moulded piece of the toy, modelled in the T-pose. */
export interface Part {
  shape: Shape;
  tone: Tone;
  bone: BoneName;
  /** A second bone, and its share of each point. */
  flex?: { bone: BoneName; share(point: Vector3): number };
  /** A second colour, painted with a crisp edge wherever `distance` is below 0. */
  patch?: { tone: Tone; distance(point: Vector3, along: number, angle: number): number };
  /** Balls inside the part, which shade whatever is near them. */
  occluders?: [...center: Triple, radius: number][];
}

/** Hands a part over to another bone between two values of a coordinate. */
export function flex(bone: BoneName, axis: "x" | "y" | "z", from: number, to: number): Part["flex"] {
  return { bone, share: (point) => MathUtils.smoothstep((point[axis] - from) / (to - from), 0, 1) };
}

/** Parts modelled on the left, with their mirror images on the right. */
export function pair(...parts: Part[]): Part[] {
  const opposite = (bone: BoneName) => bone.replace("left", "right") as BoneName;
  const reflect = (point: Vector3) => point.clone().setX(-point.x);
  const mirrored = parts.map(
    ({ shape, tone, bone, flex, patch, occluders }): Part => ({
      shape: warp(shape, reflect),
      tone,
      bone: opposite(bone),
      flex: flex && { bone: opposite(flex.bone), share: (point) => flex.share(reflect(point)) },
      patch: patch && { tone: patch.tone, distance: (point, ...ring) => patch.distance(reflect(point), ...ring) },
      occluders: occluders?.map(([x, ...rest]) => [-x, ...rest]),
    }),
  );
  return [...parts, ...mirrored];
}
