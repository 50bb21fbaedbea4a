import { afterAll, beforeAll, expect, test } from "vitest";
import { dot } from "@/lib/search/vectors";
import { openTestInstance } from "../instance/testing/open-test-instance";
import { embedBuiltIn } from "./embed-built-in";
import { MAX_CALLS, MAX_TEXTS } from "./limits";
import { ensureModelFolder } from "./testing/ensure-model-folder";

let close: () => Promise<void>;
beforeAll(async () => {
  ({ close } = await openTestInstance({ TROUPE_EMBEDDING_MODEL: await ensureModelFolder() }));
}, 300_000);
afterAll(() => close());

async function embed(text: string): Promise<Float32Array> {
  const [vector] = (await embedBuiltIn([text])) ?? [];
  if (!vector) throw new Error("The model did not load.");
  return vector;
}

test("texts that share a meaning and no word are near", async () => {
  const question = await embed("when will my parcel arrive");
  expect(dot(question, await embed("Orders ship within two days, and delivery takes a week."))).toBeGreaterThan(0.4);
  expect(dot(question, await embed("Our shirts are made of organic cotton."))).toBeLessThan(0.15);
});

test.each(["", "hello", "天気 🌧️ \ud800\0", "x".repeat(1_000_000)])(
  "text %# gives a vector of length 1",
  async (text) => {
    const vector = await embed(text);
    expect(vector).toHaveLength(384);
    expect(dot(vector, vector)).toBeCloseTo(1, 5);
  },
);

test("a text is cut after 254 tokens", async () => {
  const endings = (words: number) => Promise.all(["cat", "tax"].map((end) => embed("word ".repeat(words) + end)));
  const [cutCat, cutTax] = await endings(254);
  expect(cutCat).toEqual(cutTax);
  const [cat, tax] = await endings(253);
  expect(cat).not.toEqual(tax);
});

test("calls take turns, and each gets its own vectors", async () => {
  const finished: string[] = [];
  const [long, short] = await Promise.all([
    embedBuiltIn(["one", "two", "three"]).finally(() => finished.push("long")),
    embedBuiltIn(["three"]).finally(() => finished.push("short")),
  ]);
  expect(finished).toEqual(["short", "long"]);
  expect(long).toEqual([await embed("one"), await embed("two"), short?.[0]]);
});

test("too many texts or calls are refused by name, and the model carries on", async () => {
  await expect(embedBuiltIn(Array(MAX_TEXTS + 1).fill("a"))).rejects.toThrow("At most 256 texts");
  const admitted = Array.from({ length: MAX_CALLS }, () => embed("a"));
  await expect(embed("a")).rejects.toMatchObject({ code: "rate_limited" });
  await Promise.all(admitted);
  expect(await embed("a")).toHaveLength(384);
});
