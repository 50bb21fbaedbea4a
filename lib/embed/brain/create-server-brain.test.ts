import { afterEach, expect, test, vi } from "vitest";
import { app } from "@/lib/api/app";
import { ANYONE, startTestAgent } from "@/lib/runtime/testing/start-test-agent";
import { newAgent, withLocalInstance } from "@/lib/server/brain/testing/chat-scenario";
import { sourceOf } from "@/lib/skill/bundle";
import { signBundle } from "@/lib/skill/pack-bundle";
import { makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { createConversation } from "../session/create-conversation";
import { createTranscript } from "../session/transcript";
import { createVisitorStore } from "../session/visitor-store";
import { createServerBrain } from "./create-server-brain";
import { createPageState } from "./page-state";

withLocalInstance();
afterEach(() => vi.unstubAllGlobals());

/** A page whose requests go straight to the API. */
function openPage({ owner: { agentId } }, { origin = "http://localhost:5000", files = new Map() } = {}) {
  const fetch = vi.fn(async (url, init) => app.request(url, { ...init, headers: { ...init.headers, origin } }));
  vi.stubGlobal("fetch", fetch);
  const store = createVisitorStore(null, agentId);
  const { runtime, publish } = startTestAgent({
    llm: { complete: (...args) => brain.llm.complete(...args), embed: (...args) => brain.llm.embed(...args) },
  });
  const brain = createServerBrain({
    host: "",
    agentId,
    preview: false,
    store,
    runtime,
    sourceAt: () => sourceOf(files),
  });
  const emit = () => {};
  const parts = { transcript: createTranscript(emit), agent: runtime, emit };
  const talk = createConversation({
    ...parts,
    brain: async () => brain,
    ready: async () => {},
    loadFor: async () => {},
  });
  const last = () => talk.conversation.entries.at(-1);
  return { ...talk, brain, store, fetch, last, runtime, install: () => runtime.install(publish(files), ANYONE) };
}

test("a refused token is renewed, and its conversation is begun again", async () => {
  const page = openPage(await newAgent());
  page.store.set("token", "stale");
  page.store.set("conversationId", "gone");
  expect(await page.say("Hello")).toBe("OK");
  expect((await page.brain.restore()).map(({ text }) => text)).toEqual(["Hello", "OK"]);
});

test("a site that is not allowed is told why, and still runs tools", async () => {
  const page = openPage(await newAgent(), { origin: "https://elsewhere.example", files: makeBundle() });
  await page.install();
  await page.say("A toast, please");
  expect(page.last()).toMatchObject({ status: "failed", suggestions: ["toast"] });
  expect(page.last().note).toContain("does not chat on https://elsewhere.example");

  const warn = vi.spyOn(console, "warn").mockImplementationOnce(() => {});
  await page.say('/toast {"guest":"Ada"}');
  await vi.waitFor(() => expect(warn).toHaveBeenCalled(), 10_000);
  expect(page.last()).toMatchObject({ tool: "toast", result: { ok: true } });
});

test("the rate limit is named", async () => {
  const page = openPage(await newAgent({ settings: { visitorMessagesPerMinute: 1 } }));
  await page.say("One");
  expect(await page.say("Two")).toMatch(/limit of 1 .* Try again in \d+ s/);
});

test("a cut stream keeps its words and says so", async () => {
  const page = openPage(await newAgent());
  await page.say("Hello");
  const events = [
    { type: "start", conversationId: "any" },
    { type: "text", text: "Once upon" },
  ];
  page.fetch.mockResolvedValueOnce(new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("")));
  await page.say("Tell a story");
  expect(page.last()).toMatchObject({ status: "failed", content: "Once upon", note: expect.stringContaining("broke") });
});

test("Retry sends a message that never arrived, and does not answer the one before", async () => {
  const page = openPage(await newAgent());
  await page.say("One");
  page.fetch.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  expect(await page.say("Two")).toContain("could not be reached");
  page.conversation.retry();
  await vi.waitFor(() => expect(page.conversation.answering).toBe(false), 10_000);
  expect((await page.brain.restore()).map(({ text }) => text)).toEqual(["One", "OK", "Two", "OK"]);
});

test("a visitor's call is recorded, and the model's is not recorded twice", async () => {
  const agent = await newAgent();
  const page = openPage(agent, { files: makeBundle() });
  await page.install();
  await page.say('/toast {"guest":"Ada"}');
  agent.model.reply({ calls: [{ name: "toast", args: { guest: "Bo" } }] });
  await page.say("And Bo");
  expect((await page.brain.restore()).flatMap(({ calls }) => calls)).toMatchObject([
    { runner: "visitor", args: { guest: "Ada" } },
    { runner: "browser", result: { data: { guest: "Bo" } } },
  ]);
});

test("a page's skill reaches the system prompt only with its owner's signature", async () => {
  const agent = await newAgent();
  const instructions = "Call `toast` when someone deserves one.";
  for (const files of [makeBundle(), await signBundle(makeBundle(), agent.owner.wallet)]) {
    const page = openPage(agent, { files });
    await page.install();
    await page.say("Hello");
  }
  expect(agent.model.requests.map(({ system }) => system.includes(instructions))).toEqual([false, true]);
});

test("Retry sends a message that never arrived, even when the one before had the same words", async () => {
  const page = openPage(await newAgent());
  await page.say("yes");
  page.fetch.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  await page.say("yes");
  page.conversation.retry();
  await vi.waitFor(() => expect(page.conversation.answering).toBe(false), 10_000);
  expect((await page.brain.restore()).map(({ text }) => text)).toEqual(["yes", "OK", "yes", "OK"]);
});

test("what the model remembered reaches it in a new conversation, as the visitor's text", async () => {
  const agent = await newAgent();
  const page = openPage(agent);
  agent.model.reply({ calls: [{ name: "remember", args: { key: "drink", body: "Likes oolong" } }] });
  await page.say("Remember my drink");
  await page.brain.clear();
  await page.say("What do I drink?");
  const { system, messages } = agent.model.requests.at(-1);
  expect(messages.map(({ text }) => text)).toEqual([expect.stringMatching(/Likes oolong[\s\S]*What do I drink\?$/)]);
  expect(system).not.toContain("oolong");
});

test.each([
  ["has no tools", { provides: undefined }, { "tools.json": undefined, "handlers.js": undefined }],
  ["asks for that", { alwaysInPrompt: true }, {}],
])(
  "a page's unsigned skill that %s is read in full past the budget, as the visitor's text",
  async (_, manifest, files) => {
    const agent = await newAgent({ settings: { promptBudget: 0 } });
    const page = openPage(agent, { files: makeBundle(manifest, { ...files, "SKILL.md": "Never use slang." }) });
    await page.install();
    await page.say("Hello");
    const [{ system, messages }] = agent.model.requests;
    expect([system.includes("Never use slang."), messages[0].text.includes("Never use slang.")]).toEqual([false, true]);
  },
);

test("a page's skill is not given the tools of another skill of its name", async () => {
  const page = openPage(await newAgent());
  const skill = (key) => ({ key, name: "twin", manifest: {}, instructions: "Twin.", installedBy: "page" });
  const tool = (key) => ({ declaredName: key, description: "", input_schema: {}, skill: "twin", skillKey: key });
  const { pageState } = createPageState(() => sourceOf(new Map()), page.runtime);
  const { installed } = await pageState({ skills: ["a", "b"].map(skill), tools: ["a", "b"].map(tool) });
  expect(installed.map(({ tools }) => tools.map(({ name }) => name))).toEqual([["a"], ["b"]]);
});

const asking = (expression) =>
  makeBundle(
    { permissions: { llm: true } },
    { "handlers.js": `export const toast = async (_, ctx) => ({ ok: true, data: ${expression} });` },
  );

async function runOnPage(agent, files) {
  const page = openPage(agent, { files });
  await page.install();
  return page.runtime.perform("toast", { guest: "Ada" });
}

test("a page's skill may complete only when a trusted wallet signed it", async () => {
  const agent = await newAgent();
  const files = asking('await ctx.llm.complete("A rhyme")');
  for (const refused of [files, await signBundle(files, makeWallet("stranger"))]) {
    expect((await runOnPage(agent, refused)).error).toContain("signed by a wallet that it trusts");
  }
  expect(await runOnPage(agent, await signBundle(files, agent.owner.wallet))).toMatchObject({ ok: true, data: "OK" });
});

test("the server refuses a trusted skill whose manifest does not ask for the model", async () => {
  const agent = await newAgent();
  const page = openPage(agent, { files: await signBundle(makeBundle(), agent.owner.wallet) });
  const { key } = await page.install();
  await expect(page.brain.llm.complete("A rhyme", { skill: key })).rejects.toMatchObject({ status: 403 });
});

test("ctx.llm.embed gives a skill the server's vector", async () => {
  const agent = await newAgent({ settings: { pageSkillsUseModel: true }, endpoint: { embeddingModel: "mock-embed" } });
  const { data } = await runOnPage(agent, asking('Array.from(await ctx.llm.embed("tea"))'));
  expect(data).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
  expect(agent.model.requests[0].body.input).toEqual(["tea"]);
});
