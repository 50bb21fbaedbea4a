/**
 * Angles are radians away from a relaxed stance and lengths are fractions of the body's height, so a pose means the
 * same on any humanoid. Left and right are the character's own.
 */
const TRUNK = ["lift", "sway", "squash", "turn", "bend", "twist", "lean", "headPitch", "headYaw", "headRoll"] as const;

/** An arm rises sideways, reaches round to the front, swings like a pendulum and rolls its elbow's hinge upwards. */
const LIMB = ["Shoulder", "Raise", "Reach", "Swing", "Roll", "Elbow", "Wrist", "Leg", "Knee"] as const;

/** From 0 (or -1) to 1. `perk` lifts or droops whatever ears there are; `ponder` and `sparkle` show above the head. */
const FACE = [
  "gazeX",
  "gazeY",
  "blink",
  "joy",
  "wide",
  "lids",
  "worry",
  "quirk",
  "blush",
  "smile",
  "mouthOpen",
  "mouthRound",
  "perk",
  "ponder",
  "sparkle",
] as const;

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];
type LimbChannel = (typeof LIMB)[number];

export const BODY_CHANNELS = [...TRUNK, ...SIDES.flatMap((side) => LIMB.map((name) => `${side}${name}` as const))];
export const FACE_CHANNELS = FACE;
export const CHANNELS = [...BODY_CHANNELS, ...FACE_CHANNELS];

export type Channel = (typeof CHANNELS)[number];
export type Pose = Record<Channel, number>;

/** Poses add up: a channel that is left out is at rest. */
export type PoseLayer = Partial<Pose>;

export function restPose(): Pose {
  return Object.fromEntries(CHANNELS.map((channel) => [channel, 0])) as Pose;
}

export function addLayer(pose: Pose, layer: PoseLayer, weight = 1, channels: readonly Channel[] = CHANNELS): void {
  if (weight === 0) return;
  for (const channel of channels) pose[channel] += (layer[channel] ?? 0) * weight;
}

/** Poses both arms and legs from one description. `sign` is 1 on the left and -1 on the right. */
export function bothSides(limb: (sign: number) => Partial<Record<LimbChannel, number>>): PoseLayer {
  const layer: PoseLayer = {};
  for (const side of SIDES) {
    const values = limb(side === "left" ? 1 : -1);
    for (const name of LIMB) layer[`${side}${name}`] = values[name];
  }
  return layer;
}
