import type { Hint } from "../vocabulary";
import { EXPRESSION_POSES, STATE_POSES } from "./expressions";
import { bothSides, type PoseLayer } from "./pose";

export interface Gesture {
  /** How long it lasts when nobody says. */
  seconds: number;
  /** The moment that tells the gesture best: it is held still under reduced motion. */
  peak: number;
  /** Defined for any time from 0 on, so that a gesture can be stretched or looped. */
  pose(time: number): PoseLayer;
}

const { sin, cos, abs, max, PI } = Math;

/** A sine of so many cycles a second. */
const beat = (time: number, rate: number) => sin(time * rate * 2 * PI);

export const GESTURES: Record<Exclude<Hint, "idle">, Gesture> = {
  wave: {
    seconds: 2,
    peak: 0.75,
    pose: (time) => ({
      rightRaise: 1.45 + 0.15 * beat(time, 2.2),
      rightReach: 0.35,
      rightRoll: 1.35,
      rightElbow: 0.5 + 0.4 * beat(time - 0.04, 2.2),
      rightWrist: 0.15,
      rightShoulder: 0.15,
      leftRaise: 0.12,
      lean: -0.13,
      headRoll: -0.15 + 0.025 * beat(time, 1.1),
      sway: -0.008,
      smile: 0.6,
      mouthOpen: 0.5,
      blush: 0.7,
      perk: 0.6,
    }),
  },
  nod: {
    seconds: 1.2,
    peak: 0.2,
    pose: (time) => ({
      headPitch: 0.08 + 0.24 * beat(time, 2),
      bend: 0.03 + 0.04 * beat(time, 2),
      squash: 0.015 * beat(time, 2),
      joy: 1.3,
      smile: 0.4,
      blush: 0.4,
    }),
  },
  shake: {
    seconds: 1.4,
    peak: 0.68,
    pose: (time) => ({
      headYaw: 0.38 * beat(time, 2),
      twist: 0.08 * beat(time - 0.05, 2),
      headPitch: 0.05,
      blink: 1,
      smile: -0.9,
      perk: -0.3,
      ...bothSides(() => ({ Raise: 0.15 })),
    }),
  },
  point: {
    seconds: 1.8,
    peak: 0.7,
    pose: (time) => ({
      leftRaise: 1.15,
      leftReach: 0.3,
      leftRoll: 0.7,
      leftElbow: 0.1 + 0.1 * beat(time, 1.6),
      rightRaise: 0.3,
      rightRoll: -1.2,
      rightElbow: 1.1,
      turn: 0.14,
      lean: 0.05,
      headYaw: 0.2,
      headRoll: 0.08,
      gazeX: 0.8,
      smile: 0.4,
      mouthOpen: 0.3,
      perk: 0.7,
    }),
  },
  think: {
    seconds: 2.6,
    peak: 0.8,
    pose: (time) => ({
      ...STATE_POSES.thinking,
      rightWrist: -0.3 + 0.2 * beat(time, 1.8),
      twist: 0.06 * beat(time, 0.4),
    }),
  },
  celebrate: {
    seconds: 2.2,
    peak: 0.95,
    pose(time) {
      const hop = beat(time, 1.45);
      const air = max(0, hop + 0.35) / 1.35;
      return {
        ...EXPRESSION_POSES.happy,
        ...bothSides(() => ({
          Raise: 1.85 + 0.3 * hop,
          Reach: 0.3,
          Roll: 1.4,
          Elbow: 0.35,
          Shoulder: 0.2,
          Knee: 0.7 * air,
          Leg: 0.15 * air,
        })),
        lift: 0.07 * air,
        squash: 0.025 - 0.06 * hop,
        bend: -0.06,
        headPitch: -0.1,
        headRoll: 0.08 * beat(time, 0.725),
        mouthOpen: 0.9,
        sparkle: 1,
      };
    },
  },
  concern: {
    seconds: 2.4,
    peak: 0.8,
    pose: (time) => ({
      ...bothSides((sign) => ({
        Raise: 0.45,
        Reach: 1.05,
        Roll: 0.15,
        Elbow: 1.15 + 0.08 * sign * beat(time, 1.4),
        Shoulder: 0.1,
      })),
      worry: 1,
      wide: 0.25,
      smile: -1.1,
      perk: -0.8,
      bend: 0.06,
      headRoll: 0.13,
      twist: 0.05 * beat(time, 0.5),
    }),
  },
  shrug: {
    seconds: 1.6,
    peak: 0.6,
    pose: (time) => ({
      ...bothSides(() => ({ Shoulder: 0.3, Raise: 0.4, Reach: 0.2, Roll: 1.45, Elbow: 1.25, Wrist: 0.5 })),
      squash: 0.025,
      headRoll: 0.17 + 0.03 * beat(time, 0.7),
      lids: 0.2,
      worry: 0.7,
      smile: -0.6,
      gazeX: -0.4,
      perk: -0.45,
    }),
  },
  bow: {
    seconds: 1.7,
    peak: 0.7,
    pose: () => ({
      bend: 0.42,
      headPitch: 0.12,
      blink: 1,
      smile: 0.3,
      blush: 0.5,
      rightRaise: 0.3,
      rightReach: 1.1,
      rightElbow: 1.3,
      leftRaise: 0.05,
      leftSwing: -0.35,
    }),
  },
  dance: {
    seconds: 4,
    peak: 1.3,
    pose(time) {
      const side = beat(time, 1);
      return {
        ...EXPRESSION_POSES.happy,
        ...bothSides((sign) => ({
          Raise: 0.95 + 0.6 * sign * side,
          Reach: 0.35,
          Roll: 0.9 + 0.5 * sign * side,
          Elbow: 0.7,
          Leg: 0.55 * max(0, sign * side),
          Knee: 0.6 * max(0, sign * side),
        })),
        sway: -0.03 * side,
        lift: 0.022 * abs(side),
        squash: 0.035 * cos(time * 4 * PI),
        turn: 0.3 * beat(time, 0.5),
        lean: 0.13 * side,
        headRoll: 0.13 * beat(time - 0.08, 1),
      };
    },
  },
  talk: {
    seconds: 2.5,
    peak: 0.6,
    pose: (time) => ({
      ...talkingBody(time),
      mouthOpen: 0.35 + 0.3 * beat(time, 3.7),
      mouthRound: 0.4 * beat(time, 1.3),
    }),
  },
  walk: {
    seconds: 2.4,
    peak: 0.8,
    pose(time) {
      const stride = beat(time, 1.7);
      const passing = beat(time + 0.147, 1.7);
      return {
        ...bothSides((sign) => ({
          Leg: 0.7 * sign * stride,
          Knee: 0.6 * max(0, sign * passing),
          Swing: -0.75 * sign * stride,
          Elbow: 0.35,
          Raise: 0.1,
        })),
        lift: 0.016 * abs(passing),
        lean: 0.045 * passing,
        twist: 0.12 * stride,
        headYaw: -0.1 * stride,
        bend: 0.04,
        smile: 0.2,
      };
    },
  },
};

/** The hands and head of someone explaining. Its rates share no period, so it does not visibly repeat. */
export function talkingBody(time: number): PoseLayer {
  return {
    ...bothSides((sign) => {
      const emphasis = 0.5 + 0.5 * sign * beat(time, 0.31);
      return {
        Raise: 0.1 + 0.35 * emphasis,
        Reach: 0.4 * emphasis,
        Roll: 0.9 * emphasis,
        Elbow: 0.3 + emphasis * (0.7 + 0.2 * beat(time, 1.37)),
      };
    }),
    headPitch: 0.04 * beat(time, 1.37),
    headRoll: 0.05 * beat(time, 0.43),
    twist: 0.06 * beat(time, 0.31),
    perk: 0.3,
  };
}
