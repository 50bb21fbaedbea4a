import { beforeAll, expect, test } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { ensureModelFolder } from "../embeddings/testing/ensure-model-folder";
import { instance } from "../instance/instance";
import { withSeededInstance } from "../testing/scenario";
import { newAgent } from "./testing/chat-scenario";

const env = {};
beforeAll(async () => {
  env.TROUPE_EMBEDDING_MODEL = await ensureModelFolder();
}, 300_000);
withSeededInstance(env);
beforeAll(() => {
  instance().listensOnLoopback = true;
});

test("with no endpoint, ctx.llm.embed uses the built-in model and spends no tokens", async () => {
  const { visit, keyOf, usage } = await newAgent({
    provider: null,
    bundles: [makeBundle({ permissions: { llm: true } })],
  });
  const { embedding } = await (await visit()).api("POST", "/llm/embed", { skill: keyOf("toastmaster"), text: "tea" });
  expect(embedding).toHaveLength(384);
  expect(Math.hypot(...embedding)).toBeCloseTo(1);
  expect(await usage()).toMatchObject({ tokensToday: 0, items: [{ name: "toastmaster", modelCalls: 1 }] });
});

test("a page's skill may embed, with the built-in model in place of the workspace's", async () => {
  const { visit, model, usage } = await newAgent({ endpoint: { embeddingModel: "mock-embed" } });
  const { embedding } = await (await visit()).api("POST", "/llm/embed", {
    skill: "https://example.com/a/",
    text: "tea",
  });
  expect(embedding).toHaveLength(384);
  expect([model.requests, (await usage()).tokensToday]).toEqual([[], 0]);
});
