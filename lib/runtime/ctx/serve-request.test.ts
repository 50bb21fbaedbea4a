import { expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/skill/limits";
import { makeSkill } from "../testing/make-skill";
import { startTestAgent } from "../testing/start-test-agent";

const API = "https://api.example.com/";
const measurer = makeSkill(
  "measurer",
  `export const size = async (_, ctx) => (await (await ctx.fetch("${API}")).arrayBuffer()).byteLength;`,
  { permissions: { network: ["api.example.com"] } },
);

test.each([
  [LIMITS.fetchedBytes, { ok: true, data: 16 * 2 ** 20 }],
  [LIMITS.fetchedBytes + 1, { ok: false, error: "The answer from api.example.com is over the limit of 16 MiB." }],
])("fetching %i bytes gives %j", async (length, result) => {
  const { runtime, lock, web } = startTestAgent();
  web.set(API, new Uint8Array(length));
  await lock(measurer);
  expect(await runtime.perform("size")).toEqual(result);
});

test("an endless answer is cut off at the limit", async () => {
  const cancel = vi.fn();
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20)), cancel });
  const { runtime, lock } = startTestAgent({ fetch: async () => new Response(body) });
  await lock(measurer);
  expect((await runtime.perform("size")).error).toContain("limit of 16 MiB");
  expect(cancel).toHaveBeenCalledOnce();
});

function makeGlb({ json = '{"asset":{"version":"2.0"}} ', version = 2 } = {}) {
  const header = Uint32Array.of(0x46546c67, version, 20 + json.length, json.length, 0x4e4f534a);
  return new Uint8Array([...new Uint8Array(header.buffer), ...new TextEncoder().encode(json)]);
}

async function startWithModel(bytes) {
  const agent = startTestAgent();
  const code = 'export const load = (_, ctx) => ctx.loadGLB("./hat.glb");';
  await agent.lock(makeSkill("hatter", code, { files: { "hat.glb": bytes } }));
  return agent;
}

test("ctx.loadGLB gives a handle, unless the file has changed since it was locked", async () => {
  const intact = await startWithModel(makeGlb());
  expect(await intact.runtime.perform("load")).toEqual({ ok: true, data: { model: "./hat.glb" } });

  const changed = await startWithModel(makeGlb());
  changed.web.set("https://skills.example/hatter/hat.glb", makeGlb({ json: '{"asset":{"version":"2.1"}} ' }));
  expect(await changed.runtime.perform("load")).toEqual({ ok: false, error: expect.stringMatching(/hat\.glb.*match/) });
});

test.each([
  ["it does not begin as one", new TextEncoder().encode("<!doctype html><title>Not found</title>")],
  ["it is version 1", makeGlb({ version: 1 })],
  ["it is not as long as it says", makeGlb().slice(0, -4)],
  ["its JSON describes no asset", makeGlb({ json: "{oh}" })],
])("ctx.loadGLB refuses a file when %s", async (fault, bytes) => {
  const { runtime } = await startWithModel(bytes);
  expect((await runtime.perform("load")).error).toContain(`./hat.glb is not a GLB file: ${fault}.`);
});

test.each(["ctx.speak('Hi')", "ctx.call('speak', { text: 'Hi' })"])(
  "%s is aborted when its skill ends",
  async (line) => {
    const speak = vi.fn(() => new Promise(() => {}));
    const { runtime, lock } = startTestAgent({ speak });
    await lock(makeSkill("talker", `export const talk = (_, ctx) => ${line};`));
    void runtime.perform("talk");
    await vi.waitUntil(() => speak.mock.lastCall, { timeout: 20_000 });
    const [, { skill, signal }] = speak.mock.lastCall;
    expect([skill, signal.aborted]).toEqual([runtime.skills[0].key, false]);
    runtime.uninstall("talker");
    expect(signal.aborted).toBe(true);
  },
);
