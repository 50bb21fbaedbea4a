import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { embedBuiltIn } from "../embeddings/embed-built-in";
import { MAX_CALLS } from "../embeddings/limits";
import { ensureModelFolder } from "../embeddings/testing/ensure-model-folder";
import { officialTools } from "../embeddings/testing/official-tools";
import { instance } from "../instance/instance";
import { openTestInstance } from "../instance/testing/open-test-instance";
import { matchTools } from "./match-tools";

const tools = await officialTools();
const matched = async (text: string, among = tools) => (await matchTools(text, among)).match?.tool;

function withModel(setting: () => Promise<string>): void {
  let close: () => Promise<void>;
  beforeAll(async () => {
    ({ close } = await openTestInstance({ TROUPE_EMBEDDING_MODEL: await setting() }));
  }, 300_000);
  afterAll(() => close());

  test.each([
    ["What's the weather in Paris?", "getWeather", { place: "Paris" }],
    ["convert 5 miles to km", "convertUnits", { amount: 5, from: "miles", to: "km" }],
    ["take a bow", "gesture", { name: "bow" }],
    ["will it rain tomorrow", "getWeather", {}],
  ])("%s", async (text, tool, args) => {
    expect((await matchTools(text, tools)).match).toEqual({ tool, args });
  });

  test.each(["Hello!", "", "what can you do?", "don't dance", "I want a refund"])(
    "%j gets suggestions",
    async (text) => {
      const { match, suggestions } = await matchTools(text, tools);
      expect(match).toBeNull();
      expect(new Set(suggestions).size).toBe(6);
    },
  );

  test("two tools that fit alike are both offered, and neither is chosen", async () => {
    const twins = ["track", "trace"].map((name) => ({
      name,
      description: "Find a parcel and say when it arrives.",
      input_schema: {},
      triggers: ["parcel"],
    }));
    const { match, suggestions } = await matchTools("where is my parcel", [...tools, ...twins]);
    expect(match).toBeNull();
    expect(suggestions.slice(0, 2).sort()).toEqual(["trace", "track"]);
  });

  test("an agent with no tools has nothing to suggest", async () => {
    expect(await matchTools("dance", [])).toEqual({ match: null, suggestions: [] });
  });
}

describe("by keywords", () => {
  withModel(async () => "off");

  test("a message that shares no word matches nothing", async () => {
    expect(await matched("I need to unwind")).toBeUndefined();
  });
});

describe("by meaning", () => {
  withModel(ensureModelFolder);

  test("a message that shares no word still matches", async () => {
    expect(await matched("I need to unwind")).toBe("breathe");
    expect(await matched("is a storm coming this weekend")).toBe("getWeather");
  });

  test("a tool is embedded once, and again when it is edited", async () => {
    const tool = { name: "lookUp", description: "Track a parcel's delivery.", input_schema: {}, triggers: [] };
    expect(await matched("where is my package", [tool])).toBe("lookUp");
    const embed = vi.spyOn(instance().embedder, "embed");
    await matched("where is my package", [tool]);
    expect(embed.mock.calls).toEqual([[["where is my package"]]]);
    expect(await matched("where is my package", [{ ...tool, description: "Tell a joke." }])).toBeUndefined();
  });

  test("keywords stand in while the model is busy", async () => {
    const load = Array.from({ length: MAX_CALLS }, () => embedBuiltIn(["a"]));
    expect([await matched("dance"), await matched("I need to unwind")]).toEqual(["dance", undefined]);
    await Promise.all(load);
  });
});
