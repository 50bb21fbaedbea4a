import { expect, test } from "vitest";
import { MEMORY_LENGTH } from "@/lib/runtime/turn-protocol";
import { memoryText } from "./memory-text";

test("a large memory is cut to its newest entries, and says so", () => {
  const values = Object.fromEntries([..."abcdefgh"].map((key) => [key, { body: "x".repeat(20_000) }]));
  const text = memoryText({ values, timeline: [] });
  expect(text.length).toBeLessThanOrEqual(MEMORY_LENGTH);
  expect(text.split("\n").map((line) => line.slice(0, 4))).toEqual(['{"h"', '{"g"', '{"f"', "(Old"]);
});
