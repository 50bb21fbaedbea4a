import { BufferGeometry, Float32BufferAttribute, Vector3 } from "three";
import { TONES } from "../tones";
import type { Part } from "./part";
import type { Shape } from "./shapes";
import { BONE_NAMES } from "./skeleton";

type Triangle = [number, number, number];

/** Joins a shape's rings. Each pole is one shared vertex, so that it shades smoothly. */
function stitch({ rings, sides, loop }: Shape): Triangle[] {
  const vertex = (ring: number, side: number) =>
    loop ? (ring % rings) * sides + (side % sides) : ring * sides + (ring % rings === 0 ? 0 : side % sides);
  const triangles: Triangle[] = [];
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const corner = vertex(ring, side);
      const opposite = vertex(ring + 1, side + 1);
      triangles.push([corner, vertex(ring + 1, side), opposite], [corner, opposite, vertex(ring, side + 1)]);
    }
  }
  return triangles;
}

/** Mirroring turns a surface inside out, which shows as a negative volume. */
function isInsideOut(triangles: Triangle[], points: Vector3[]): boolean {
  const cross = new Vector3();
  let volume = 0;
  for (const triangle of triangles) {
    const a = points[triangle[0]];
    const b = points[triangle[1]];
    const c = points[triangle[2]];
    if (a && b && c) volume += cross.crossVectors(b, c).dot(a);
  }
  return volume < 0;
}

/** Merges parts into one geometry, so that the whole character is a single draw call. */
export function mould(parts: Part[]): BufferGeometry {
  const position: number[] = [];
  const skin: number[] = [];
  const paint: number[] = [];
  const indices: number[] = [];
  for (const { shape, tone, bone, flex, patch } of parts) {
    const first = position.length / 3;
    const points: Vector3[] = [];
    const bones = [BONE_NAMES.indexOf(bone), BONE_NAMES.indexOf(flex?.bone ?? bone)] as const;
    const tones = [TONES.indexOf(tone), TONES.indexOf(patch?.tone ?? tone)] as const;
    for (let ring = 0; ring <= shape.rings; ring++) {
      const along = ring / shape.rings;
      const pointAt = shape.ring(along);
      for (let side = 0; side < shape.sides; side++) {
        const angle = (side / shape.sides) * 2 * Math.PI;
        const point = pointAt(angle);
        points.push(point);
        position.push(point.x, point.y, point.z);
        skin.push(bones[0], bones[1], flex?.share(point) ?? 0);
        paint.push(tones[0], tones[1], patch?.distance(point, along, angle) ?? 1);
      }
    }
    const triangles = stitch(shape);
    const flip = isInsideOut(triangles, points);
    for (const [a, b, c] of triangles) indices.push(first + a, first + (flip ? c : b), first + (flip ? b : c));
  }
  const geometry = new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(position, 3))
    .setAttribute("skin", new Float32BufferAttribute(skin, 3))
    .setAttribute("paint", new Float32BufferAttribute(paint, 3));
  geometry.computeVertexNormals();
  return geometry;
}
