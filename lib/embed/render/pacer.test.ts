import { expect, test } from "vitest";
import { createPacer } from "./pacer";

const frames = (count, ms) => Array(count).fill(ms);
const rests = (times) => times.map(createPacer());

test("a fast machine never rests, even after a hitch", () => {
  expect(Math.max(...rests([...frames(20, 16), 900, ...frames(20, 16)]))).toBe(0);
});

test("a slow machine rests as long as it draws, until it speeds up", () => {
  expect(rests(frames(40, 120)).at(-1)).toBeCloseTo(120, 0);
  expect(rests([...frames(40, 120), ...frames(10, 16)]).at(-1)).toBe(0);
});
