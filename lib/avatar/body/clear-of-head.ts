import { MathUtils } from "three";
import { type Pose, SIDES } from "../motion/pose";

/** Gestures suit human proportions. On this toy a raised arm must stay lower and straighter, or vanish into the head. */
export function clearOfHead(pose: Pose): Pose {
  const fitted = { ...pose };
  for (const side of SIDES) {
    const raise = pose[`${side}Raise`];
    const high = MathUtils.smoothstep(raise, 0.7, 1.4);
    const tilt = (side === "left" ? 1 : -1) * pose.headRoll;
    fitted[`${side}Raise`] = raise - high * (0.66 * (raise - 1) - 0.9 * tilt);
    fitted[`${side}Elbow`] = pose[`${side}Elbow`] - high * 0.2;
    fitted[`${side}Reach`] = pose[`${side}Reach`] + high * 0.12;
  }
  return fitted;
}
