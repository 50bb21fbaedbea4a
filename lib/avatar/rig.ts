import type { Object3D } from "three";
import { type Pose, SIDES, type Side } from "./motion/pose";

type LimbBone = "Shoulder" | "UpperArm" | "LowerArm" | "Hand" | "UpperLeg" | "LowerLeg" | "Foot";

/** The VRM names of the bones that gestures move. */
export type HumanBone = "hips" | "spine" | "chest" | "head" | `${Side}${LimbBone}`;

/** A normalised skeleton, as VRM 1.0 has it: with no bone rotated, it stands in a T-pose and faces +z. */
export interface Humanoid {
  bone(name: HumanBone): Object3D | undefined;
  height: number;
  hipsHeight: number;
}

/** How far below the horizontal a relaxed arm hangs. */
const ARM_DROP = 1.08;

/** Strikes a pose on any humanoid. Bones that it lacks are skipped. */
export function applyPose(pose: Pose, humanoid: Humanoid): void {
  const rotate = (name: HumanBone, x: number, y: number, z: number) => humanoid.bone(name)?.rotation.set(x, y, z);
  const { height, hipsHeight } = humanoid;
  humanoid.bone("hips")?.position.set(pose.sway * height, hipsHeight + Math.max(0, pose.lift) * height, 0);
  rotate("hips", 0, pose.turn, 0);
  rotate("spine", pose.bend * 0.6, pose.twist * 0.5, pose.lean * 0.6);
  rotate("chest", pose.bend * 0.4, pose.twist * 0.5, pose.lean * 0.4);
  humanoid.bone("head")?.rotation.set(pose.headPitch, pose.headYaw, pose.headRoll, "YXZ");

  for (const side of SIDES) {
    const sign = side === "left" ? 1 : -1;
    const shoulder = pose[`${side}Shoulder`];
    const raise = pose[`${side}Raise`] - ARM_DROP - shoulder;
    rotate(`${side}Shoulder`, 0, 0, sign * shoulder);
    rotate(`${side}UpperArm`, -pose[`${side}Swing`], -sign * pose[`${side}Reach`], sign * raise);
    humanoid.bone(`${side}UpperArm`)?.rotateX(-pose[`${side}Roll`]);
    rotate(`${side}LowerArm`, 0, -sign * (0.25 + pose[`${side}Elbow`]), 0);
    rotate(`${side}Hand`, 0, 0, sign * pose[`${side}Wrist`]);
    rotate(`${side}UpperLeg`, -pose[`${side}Leg`], 0, 0);
    rotate(`${side}LowerLeg`, pose[`${side}Knee`], 0, 0);
    rotate(`${side}Foot`, 0.3 * (pose[`${side}Leg`] - pose[`${side}Knee`]), 0, 0);
  }
}
