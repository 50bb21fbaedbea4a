/** A number from outside, forced into a range. Anything that is not a number becomes the fallback. */
export function bounded(value: number | undefined, min: number, max: number, fallback = 0): number {
  return typeof value === "number" && !Number.isNaN(value) ? Math.min(max, Math.max(min, value)) : fallback;
}
