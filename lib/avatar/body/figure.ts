import type { Tone } from "../tones";
import { flex, type Part, pair } from "./part";
import { blob, star, tube, warp } from "./shapes";
import { SPARKS, THOUGHTS } from "./skeleton";

export interface Figure {
  /** Half the width of the belly. */
  girth: number;
  belly: boolean;
  hands: Tone;
  feet: Tone;
}

/** The trunk and limbs that every species shares. */
export function figureParts({ girth, belly, hands, feet }: Figure): Part[] {
  const trunk: Part = {
    shape: blob([0, 0.42, 0], [girth, 0.275, girth * 0.88], { power: 2.3, taper: 0.17 }),
    tone: "shell",
    bone: "hips",
    flex: flex("chest", "y", 0.2, 0.56),
    patch: belly
      ? {
          tone: "cream",
          distance: ({ x, y, z }) => Math.hypot(x / girth / 0.62, (y - 0.36) / 0.155, Math.min(0, z - 0.1) * 10) - 1,
        }
      : undefined,
    occluders: [[0, 0.37, 0, girth * 0.88]],
  };
  const foot = warp(blob([0.12, 0.05, 0.028], [0.106, 0.09, 0.135], { power: 2.15 }), (point) =>
    point.y < 0.05 ? point.setY(0.05 - 0.05 * Math.tanh((0.05 - point.y) / 0.04)) : point,
  );
  return [
    trunk,
    ...pair(
      {
        shape: tube(
          [
            [0.165, 0.54, 0.01],
            [0.3, 0.54, 0.01],
            [0.42, 0.54, 0.01],
          ],
          [0.062, 0.069, 0.069],
        ),
        tone: "shell",
        bone: "leftUpperArm",
        flex: flex("leftLowerArm", "x", 0.24, 0.39),
        occluders: [[0.28, 0.54, 0.01, 0.052]],
      },
      {
        shape: tube(
          [
            [0.44, 0.54, 0.01],
            [0.478, 0.54, 0.01],
          ],
          [0.08, 0.075],
          { rings: 10 },
        ),
        tone: hands,
        bone: "leftHand",
        occluders: [[0.46, 0.54, 0.01, 0.065]],
      },
      {
        shape: tube(
          [
            [0.435, 0.525, 0.045],
            [0.468, 0.505, 0.094],
          ],
          [0.038, 0.031],
          { facing: [0, 1, 0], rings: 10 },
        ),
        tone: hands,
        bone: "leftHand",
      },
      {
        shape: tube(
          [
            [0.1, 0.27, 0],
            [0.11, 0.18, 0],
            [0.118, 0.1, 0],
          ],
          [0.105, 0.092, 0.076],
          { rings: 13 },
        ),
        tone: "shell",
        bone: "leftUpperLeg",
        flex: flex("leftLowerLeg", "y", 0.21, 0.1),
      },
      { shape: foot, tone: feet, bone: "leftFoot", occluders: [[0.12, 0.07, 0.02, 0.065]] },
    ),
    ...THOUGHTS.map((bone): Part => ({ shape: blob([0, 0, 0], [0.05, 0.05, 0.05]), tone: "accent", bone })),
    ...SPARKS.map((bone): Part => ({ shape: star(0.075), tone: "accent", bone })),
  ];
}
