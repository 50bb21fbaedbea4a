import { afterEach, expect, test, vi } from "vitest";
import { app } from "@/lib/api/app";
import { ANYONE, startTestAgent } from "@/lib/runtime/testing/start-test-agent";
import { newAgent, withLocalInstance } from "@/lib/server/brain/testing/chat-scenario";
import { sourceOf } from "@/lib/skill/bundle";
import { signBundle } from "@/lib/skill/pack-bundle";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { createConversation } from "../session/create-conversation";
import { createTranscript } from "../session/transcript";
import { createVisitorStore } from "../session/visitor-store";
import { createServerBrain } from "./create-server-brain";

withLocalInstance();
afterEach(() => vi.unstubAllGlobals());

/** A page whose requests go straight to the API. */
function openPage({ owner: { agentId } }, { origin = "http://localhost:5000", files = new Map() } = {}) {
  const fetch = vi.fn(async (url, init) => app.request(url, { ...init, headers: { ...init.headers, origin } }));
  vi.stubGlobal("fetch", fetch);
  const store = createVisitorStore(null, agentId);
  const brain = createServerBrain({ host: "", agentId, preview: false, store, sourceAt: () => sourceOf(files) });
  const { runtime, publish } = startTestAgent();
  const emit = () => {};
  const parts = { transcript: createTranscript(emit), agent: runtime, emit };
  const talk = createConversation({ ...parts, brain: async () => brain, ready: async () => {} });
  const last = () => talk.conversation.entries.at(-1);
  return { ...talk, brain, store, fetch, last, install: () => runtime.install(publish(files), ANYONE) };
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
