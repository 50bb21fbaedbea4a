import fc from "fast-check";
import { expect, test } from "vitest";
import { narrowTriggers } from "./narrow-triggers";
import { rankByKeywords } from "./rank-by-keywords";
import { rankByVectors } from "./rank-by-vectors";
import { dot, meanDirection } from "./vectors";

const item = (name: string, description = "", triggers: string[] = []) => ({ name, description, triggers });

test("a word counts most in a name, then in a trigger, then in a description, whatever its ending", () => {
  const items = [item("a", "Dances."), item("b", "", ["dance"]), item("startDance"), item("sing")];
  const ranked = rankByKeywords("some dancing, please", items);
  expect(ranked.map(({ item, score }) => [item.name, score])).toEqual([
    ["startDance", 3],
    ["b", 2],
    ["a", 1],
  ]);
});

test("filler words match nothing, and other scripts do", () => {
  const items = [item("getIt", "Do this for you", ["погода"])];
  expect(rankByKeywords("can you do this", items)).toEqual([]);
  expect(rankByKeywords("Погода?", items)).toHaveLength(1);
});

test("a shared trigger stays with the tool that mentions it, and with all when none does", () => {
  const triggers = ["dance", "party"];
  const narrowed = narrowTriggers([item("dance", "", triggers), item("bow", "", triggers)]);
  expect(narrowed.map((tool) => tool.triggers)).toEqual([["dance", "party"], ["party"]]);
});

test("an item is as near as its nearest vector", () => {
  const items = [[Float32Array.of(0, 1)], [Float32Array.of(-1, 0), Float32Array.of(1, 0)], []];
  expect(rankByVectors(Float32Array.of(1, 0), items, (vectors) => vectors)).toEqual([
    { item: items[1], score: 1 },
    { item: items[0], score: 0 },
    { item: items[2], score: -1 },
  ]);
});

test("vectors of two models are not compared", () => {
  expect(() => dot(new Float32Array(2), new Float32Array(3))).toThrow("Vectors of 2 and 3 numbers");
});

test("the mean of rows has length 1 and does not depend on their order", () => {
  expect(meanDirection(Float32Array.of(1, 0, 2, 4), 2)).toEqual(Float32Array.of(0.6, 0.8));
  const rows = fc.array(fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 3, maxLength: 3 }), { minLength: 1 });
  const property = fc.property(rows, (values) => {
    const mean = meanDirection(Float32Array.from(values.flat()), 3);
    expect(dot(mean, mean)).toBeCloseTo(1);
    expect(meanDirection(Float32Array.from([...values].reverse().flat()), 3)).toEqual(mean);
  });
  fc.assert(property, { seed: 1 });
});
