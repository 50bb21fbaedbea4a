import { CatmullRomCurve3, Euler, MathUtils, Matrix4, Vector3 } from "three";

export type Triple = [x: number, y: number, z: number];

/** A closed surface, as a stack of rings. */
export interface Shape {
  rings: number;
  sides: number;
  /** The last ring joins the first. Otherwise both are single points. */
  loop?: boolean;
  /** The ring at `along`, from 0 to 1, as a function of the angle round it. */
  ring(along: number): (angle: number) => Vector3;
}

const { sin, cos, abs, PI } = Math;

/** Pushes a circle's coordinate out towards a square's: 2 leaves it round, and higher powers are boxier. */
export const squircle = (value: number, power: number) => Math.sign(value) * abs(value) ** (2 / power);

/** A smooth curve through evenly spaced values. */
function profile(values: number[]): (along: number) => number {
  const curve = new CatmullRomCurve3(
    values.map((value, index) => new Vector3(index, value, 0)),
    false,
    "catmullrom",
  );
  return (along) => curve.getPoint(along).y;
}

/** An egg, a ball or a rounded box. A positive `taper` makes it heavier at the bottom. */
export function blob(center: Triple, [width, height, depth]: Triple, { power = 2, taper = 0 } = {}): Shape {
  const detail = Math.round(6 + Math.max(width, height, depth) * 58);
  return {
    rings: detail,
    sides: Math.round(detail * 1.5 + 6),
    ring: (along) => (angle) => {
      const x = sin(along * PI) * cos(angle);
      const y = -cos(along * PI);
      const z = sin(along * PI) * sin(angle);
      const reach = (abs(x) ** power + abs(y) ** power + abs(z) ** power) ** (-1 / power);
      const girth = reach * (1 - taper * y * reach);
      return new Vector3(center[0] + x * girth * width, center[1] + y * reach * height, center[2] + z * girth * depth);
    },
  };
}

interface TubeOptions {
  loop?: boolean;
  /** The direction in which the tube is `flat` times as thick. It must not run along the tube. */
  facing?: Triple;
  flat?: number;
  rings?: number;
}

/** A soft limb through some points, with round ends, or a closed hoop. */
export function tube(points: Triple[], radii: number[], options: TubeOptions = {}): Shape {
  const { loop = false, facing = [0, 0, 1], flat = 1, rings = loop ? 36 : 18 } = options;
  const curve = new CatmullRomCurve3(
    points.map((point) => new Vector3(...point)),
    loop,
  );
  const radiusAt = profile(radii.length > 1 ? radii : [...radii, ...radii]);
  const cap = loop ? 0 : 4 / rings;
  return {
    rings,
    sides: Math.max(...radii) > 0.035 ? 18 : 12,
    loop,
    ring(along) {
      const at = MathUtils.clamp((along - cap) / (1 - 2 * cap), 0, 1);
      const beyond = loop ? 0 : ((along - cap - at * (1 - 2 * cap)) / cap) * (PI / 2);
      const tangent = curve.getTangent(at);
      const side = new Vector3(...facing).cross(tangent).normalize();
      const front = tangent.clone().cross(side);
      const center = curve.getPoint(at).addScaledVector(tangent, radiusAt(at) * sin(beyond));
      const radius = radiusAt(at) * cos(beyond);
      return (angle) =>
        center
          .clone()
          .addScaledVector(side, radius * cos(angle))
          .addScaledVector(front, radius * flat * sin(angle));
    },
  };
}

/** Evenly spaced points round a loop. */
export function around(count: number, point: (angle: number) => Triple): Triple[] {
  return Array.from({ length: count }, (_, index) => point((index / count) * 2 * PI));
}

interface Petal {
  length: number;
  width: number;
  thickness: number;
  /** Above 0 it narrows to its tip; below 0, to its root. */
  taper?: number;
  /** How far the tip curls sideways and forwards. */
  curl?: [x: number, z: number];
}

/** Below 0 inside the hollow on a petal's front, given the same coordinates as its rings. */
export function petalHollow(along: number, angle: number): number {
  return 0.76 - sin(along * PI) * sin(angle);
}

/** An ear, a leaf or a fin that grows up from the origin, hollowed on its front. */
export function petal({ length, width, thickness, taper = 0, curl = [0, 0] }: Petal): Shape {
  return {
    rings: length > 0.2 ? 20 : 12,
    sides: length > 0.2 ? 24 : 16,
    ring: (along) => (angle) => {
      const rise = (1 - cos(along * PI)) / 2;
      const girth = sin(along * PI) * (1 + taper * cos(along * PI));
      const hollow = 0.6 * MathUtils.smoothstep(-petalHollow(along, angle), -0.1, 0.24);
      return new Vector3(
        girth * width * cos(angle) + curl[0] * rise ** 2.5,
        rise * length,
        (girth * sin(angle) - hollow) * thickness + curl[1] * rise ** 2.5,
      );
    },
  };
}

/** A plump five-pointed star, facing forwards. */
export function star(radius: number): Shape {
  return {
    rings: 6,
    sides: 30,
    ring: (along) => (angle) => {
      const reach = radius * sin(along * PI) * (0.8 + 0.2 * cos(5 * angle) * sin(along * PI));
      return new Vector3(reach * sin(angle), reach * cos(angle), 0.36 * radius * cos(along * PI));
    },
  };
}

export function warp(shape: Shape, move: (point: Vector3) => Vector3): Shape {
  return {
    ...shape,
    ring(along) {
      const ring = shape.ring(along);
      return (angle) => move(ring(angle));
    },
  };
}

/** Turns a shape (about y, then z, then x) and moves its origin. */
export function place(shape: Shape, position: Triple, rotation: Triple = [0, 0, 0]): Shape {
  const matrix = new Matrix4().makeRotationFromEuler(new Euler(...rotation, "XZY")).setPosition(...position);
  return warp(shape, (point) => point.applyMatrix4(matrix));
}
