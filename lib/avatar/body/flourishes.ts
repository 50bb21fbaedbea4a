import { MathUtils } from "three";
import { type Pose, SIDES } from "../motion/pose";
import { Spring, type Tuning } from "../motion/spring";
import { type Skeleton, SPARKS, THOUGHTS } from "./skeleton";

const FLOPPY: Tuning = { frequency: 11, damping: 0.28 };

/** A bone of no size would have no normals. */
const HIDDEN = 1e-4;

/** What only this body can do with a pose: ears and cloth that trail behind, stretchy arms, thoughts and sparks. */
export class Flourishes {
  private time = 0;
  private readonly springs = { roll: new Spring(), pitch: new Spring(), lift: new Spring(), turn: new Spring() };

  constructor(private readonly skeleton: Skeleton) {}

  update(pose: Pose, seconds: number, earSwing: number, reduced: boolean): void {
    const { skeleton, springs } = this;
    if (!reduced) this.time += seconds;
    const { time } = this;
    const trail = (spring: Spring, value: number) =>
      (spring.follow(value, seconds, FLOPPY) - value) * (reduced ? 0 : 1);
    const roll = trail(springs.roll, pose.headRoll + pose.lean - 0.35 * pose.headYaw - 4 * pose.sway);
    const pitch = trail(springs.pitch, pose.headPitch + pose.bend);
    const lift = trail(springs.lift, pose.lift - pose.squash);
    const turn = trail(springs.turn, pose.turn + pose.twist);
    const perk = MathUtils.clamp(pose.perk, -1, 1);
    const droop = Math.max(0, -perk);

    for (const side of SIDES) {
      const sign = side === "left" ? 1 : -1;
      const upright =
        0.14 * perk -
        0.5 * droop +
        2.5 * lift +
        0.025 * Math.sin(time * 1.9 + sign) +
        0.3 * sign * pose.quirk -
        0.3 * pose.quirk;
      skeleton[`${side}Ear`].node.rotation.set(
        (pitch + 0.25 * droop) * earSwing,
        0,
        (roll + sign * upright) * earSwing,
      );
      // Arms this short would never clear a head this big.
      const stretch = 1 + 0.7 * MathUtils.smoothstep(pose[`${side}Raise`] + 0.3 * pose[`${side}Reach`], 0.4, 1.5);
      const { rest, node } = skeleton[`${side}LowerArm`];
      node.position.x = (rest.x - skeleton[`${side}UpperArm`].rest.x) * stretch;
    }
    skeleton.topknot.node.rotation.set(
      1.3 * pitch + 0.35 * droop,
      0,
      1.6 * roll + 0.04 * Math.sin(time * 1.4) - 0.4 * droop,
    );
    skeleton.tail.node.rotation.set(0, turn + (0.12 + 0.2 * pose.blush) * Math.sin(time * 3.2), 2 * lift - 0.3 * droop);
    skeleton.cloth.node.rotation.set(0.3 * pitch, 0.6 * turn, 0.35 * roll + 0.02 * Math.sin(time * 1.6));

    THOUGHTS.forEach((name, index) => {
      const { node } = skeleton[name];
      const pulse = Math.sin(time * 4.5 - index * 0.9);
      const shown = MathUtils.smoothstep(pose.ponder, 0.1 + 0.2 * index, 0.5 + 0.2 * index);
      node.position.set(0.46 + 0.075 * index, 1.3 + index * (0.07 + 0.015 * index) + 0.012 * pulse, 0.2);
      node.scale.setScalar(HIDDEN + shown * (0.5 + 0.27 * index) * (1 + 0.12 * pulse));
    });
    SPARKS.forEach((name, index) => {
      const { node } = skeleton[name];
      const sign = index % 2 ? 1 : -1;
      const age = (time * 1.1 + index * 0.27) % 1;
      const angle = index < 2 ? 0.62 : 1.05;
      const reach = 0.56 + 0.2 * age;
      node.position.set(sign * reach * Math.sin(angle), 0.98 + reach * Math.cos(angle), 0.2);
      node.rotation.z = -sign * age * 2;
      node.scale.setScalar(HIDDEN + MathUtils.smoothstep(pose.sparkle, 0.1, 1) * Math.sin(age * Math.PI));
    });
  }
}
