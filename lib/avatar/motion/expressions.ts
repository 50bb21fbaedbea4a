import type { AvatarState, Expression } from "../vocabulary";
import { bothSides, type PoseLayer } from "./pose";

export const EXPRESSION_POSES: Record<Expression, PoseLayer> = {
  neutral: {},
  happy: { joy: 1, smile: 0.7, mouthOpen: 0.5, blush: 1, perk: 0.5, headRoll: 0.07, headPitch: -0.05 },
  sad: { worry: 1, smile: -1.4, gazeY: -0.25, perk: -1, headPitch: 0.14, bend: 0.05 },
  surprised: {
    wide: 1,
    mouthOpen: 0.75,
    mouthRound: 1,
    smile: -0.5,
    perk: 1,
    bend: -0.08,
    headPitch: -0.04,
    ...bothSides(() => ({ Raise: 0.3 })),
  },
  confused: { quirk: 1, smile: -0.75, gazeX: 0.2, headRoll: -0.2 },
  focused: { worry: -0.16, lids: 0.33, smile: -0.25, mouthRound: 0.5, perk: 0.3, headPitch: 0.07, bend: 0.05 },
};

export const STATE_POSES: Record<AvatarState, PoseLayer> = {
  idle: {},
  listening: {
    wide: 0.35,
    perk: 1,
    blush: 0.3,
    mouthRound: 0.3,
    bend: 0.11,
    headPitch: -0.11,
    headRoll: 0.17,
    lean: 0.04,
    ...bothSides(() => ({ Swing: -0.55, Raise: -0.08 })),
  },
  thinking: {
    ponder: 1,
    gazeX: 0.75,
    gazeY: 0.8,
    quirk: 0.2,
    smile: -0.2,
    mouthRound: 0.55,
    headPitch: -0.14,
    headYaw: 0.16,
    headRoll: 0.12,
    rightRaise: 0.75,
    rightReach: 1.25,
    rightRoll: 0.7,
    rightElbow: 1.15,
    rightWrist: -0.3,
    leftSwing: -0.35,
  },
};
