import { expect, test } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { newAgent, PROVIDERS, withLocalInstance } from "./testing/chat-scenario";

withLocalInstance();

async function start(options) {
  const agent = await newAgent({ bundles: [makeBundle({ permissions: { llm: true } })], ...options });
  const visitor = await agent.visit();
  const skill = agent.keyOf("toastmaster");
  return {
    ...agent,
    complete: (body) => visitor.api("POST", "/llm/complete", { skill, prompt: "A rhyme for tea", ...body }),
    embed: (body) => visitor.api("POST", "/llm/embed", { skill, text: "tea", ...body }),
  };
}

test.each(PROVIDERS)(
  "completes with %s, apart from the agent's prompt, and counts it for the skill",
  async (provider) => {
    const { model, complete, usage } = await start({ provider });
    model.reply({ text: "The sea" });
    expect((await complete({ system: "Be brief." })).text).toBe("The sea");
    expect(model.requests[0]).toMatchObject({
      system: "Be brief.",
      tools: [],
      messages: [{ text: "A rhyme for tea" }],
    });
    expect(await usage()).toMatchObject({
      tokensToday: 110,
      items: [{ name: "toastmaster", inputTokens: 100, outputTokens: 10 }],
    });
  },
);

test("refuses a skill without the grant, and one that is not in the lock until the owner allows those", async () => {
  const { owner, path, model, keyOf, complete, embed, usage } = await start();
  for (const call of [complete, embed]) {
    expect((await call({ skill: keyOf("gestures") })).error.message).toContain('"llm" permission');
  }
  expect((await complete({ skill: "https://example.com/skill/" })).status).toBe(403);
  expect(model.requests).toEqual([]);

  await owner.api("PATCH", `${path}/brain`, { pageSkillsUseModel: true });
  expect((await complete({ skill: "https://example.com/skill/" })).text).toBe("OK");
  expect((await complete({ skill: keyOf("gestures") })).status).toBe(403);
  expect((await usage()).items).toMatchObject([{ skillKey: "page" }]);
});

test("embeds with the workspace's embedding model", async () => {
  const { model, embed, usage } = await start({ endpoint: { embeddingModel: "mock-embed" } });
  expect((await embed()).embedding).toEqual([0.6, 0.8]);
  expect(model.requests[0].body).toMatchObject({ model: "mock-embed", input: ["tea"] });
  expect((await usage()).tokensToday).toBe(7);
});

test("says so when there is no model", async () => {
  const { complete, embed } = await start({ provider: null });
  expect((await complete()).error).toEqual({ code: "no_model", message: "This agent has no language model." });
  expect((await embed()).error.message).toContain("built-in embedding model");
});

test("is held by the daily cap and by the visitor's rate limit", async () => {
  const settings = { dailyTokenCap: 0, visitorMessagesPerMinute: 1 };
  const { model, complete, embed } = await start({ settings, endpoint: { embeddingModel: "mock-embed" } });
  const codes = [];
  for (const call of [complete, embed, complete, complete]) codes.push((await call()).error.code);
  expect(codes).toEqual(["token_cap", "token_cap", "token_cap", "rate_limited"]);
  expect(model.requests).toEqual([]);
});
