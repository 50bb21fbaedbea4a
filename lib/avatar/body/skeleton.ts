import { Object3D, Vector3 } from "three";
import type { HumanBone } from "../rig";
import type { Triple } from "./shapes";

export const THOUGHTS = ["thought0", "thought1", "thought2"] as const;
export const SPARKS = ["spark0", "spark1", "spark2", "spark3"] as const;

/** The humanoid's bones, then those for parts that only this body has. */
export type BoneName =
  | HumanBone
  | "leftEar"
  | "rightEar"
  | "topknot"
  | "tail"
  | "cloth"
  | (typeof THOUGHTS)[number]
  | (typeof SPARKS)[number];

export const HEIGHT = 1.33;
export const HIPS_HEIGHT = 0.26;
export const CHIN_HEIGHT = 0.615;

type Joint = [name: BoneName, parent: BoneName | undefined, position: Triple];

function limbs(side: "left" | "right", sign: number): Joint[] {
  return [
    [`${side}Shoulder`, "chest", [sign * 0.05, 0.54, 0]],
    [`${side}UpperArm`, `${side}Shoulder`, [sign * 0.175, 0.54, 0.01]],
    [`${side}LowerArm`, `${side}UpperArm`, [sign * 0.315, 0.54, 0.01]],
    [`${side}Hand`, `${side}LowerArm`, [sign * 0.42, 0.54, 0.01]],
    [`${side}UpperLeg`, "hips", [sign * 0.105, 0.25, 0]],
    [`${side}LowerLeg`, `${side}UpperLeg`, [sign * 0.11, 0.15, 0]],
    [`${side}Foot`, `${side}LowerLeg`, [sign * 0.115, 0.08, 0]],
    [`${side}Ear`, "head", [sign * 0.24, 1.15, -0.03]],
  ];
}

/** Parents come first. Positions are in the T-pose, from the floor. */
const JOINTS: Joint[] = [
  ["hips", undefined, [0, HIPS_HEIGHT, 0]],
  ["spine", "hips", [0, 0.3, 0]],
  ["chest", "spine", [0, 0.44, 0]],
  ["head", "chest", [0, 0.68, 0]],
  ...limbs("left", 1),
  ...limbs("right", -1),
  ["topknot", "head", [0, 1.3, 0]],
  ["tail", "hips", [0, 0.28, -0.17]],
  ["cloth", "chest", [0, 0.6, 0]],
  ...[...THOUGHTS, ...SPARKS].map((name): Joint => [name, undefined, [0, 0, 0]]),
];

export const BONE_NAMES = JOINTS.map(([name]) => name);

export interface Bone {
  node: Object3D;
  /** Where it is in the T-pose, from the floor. */
  rest: Vector3;
}

export type Skeleton = Record<BoneName, Bone>;

export function createSkeleton(root: Object3D): Skeleton {
  const skeleton = {} as Skeleton;
  for (const [name, parentName, position] of JOINTS) {
    const parent = parentName ? skeleton[parentName] : { node: root, rest: new Vector3() };
    const bone = { node: new Object3D(), rest: new Vector3(...position) };
    bone.node.name = name;
    bone.node.position.subVectors(bone.rest, parent.rest);
    parent.node.add(bone.node);
    skeleton[name] = bone;
  }
  return skeleton;
}
