export function dot(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) {
    throw new Error(`Vectors of ${a.length} and ${b.length} numbers cannot be compared. Embed both with one model.`);
  }
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

/** The mean of rows that lie end to end, scaled to length 1, so that the dot product of two is their cosine. */
export function meanDirection(rows: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  rows.forEach((value, index) => {
    sum[index % width] = (sum[index % width] ?? 0) + value;
  });
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
}
