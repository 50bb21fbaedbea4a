import { bestFirst, type Ranked } from "./ranked";
import { dot } from "./vectors";

/** Every item, nearest first, scored by the cosine of its nearest vector. All vectors must have length 1. */
export function rankByVectors<Item>(
  query: Float32Array,
  items: readonly Item[],
  vectorsOf: (item: Item) => readonly Float32Array[],
): Ranked<Item>[] {
  return bestFirst(
    items.map((item) => ({ item, score: Math.max(-1, ...vectorsOf(item).map((vector) => dot(query, vector))) })),
  );
}
