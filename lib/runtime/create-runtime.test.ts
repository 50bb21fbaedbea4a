import { expect, test } from "vitest";
import { makeBundle, withChangedByte } from "@/lib/skill/testing/make-bundle";
import { makeSkill } from "./testing/make-skill";
import { ANYONE, startTestAgent } from "./testing/start-test-agent";
import { createTransientMemory } from "./transient-memory";

const counter = (name) => makeSkill(name, `let calls = 0;\nexport const ${name} = () => ++calls;`);

test("a call fires its events in order, and traces each step", async () => {
  const { runtime, lock, seen } = startTestAgent();
  await lock(makeBundle());
  seen.events.length = 0;
  await runtime.perform("toast", { guest: "Ada" });

  expect(seen.events.map(({ type, detail }) => detail.method ?? detail.kind ?? type)).toEqual(
    "perform-skill skill:tool-start start args viewer.playAnimationByHint speak end skill:tool-called skill-done".split(
      " ",
    ),
  );
  expect(seen.events[3].detail.args).toEqual({ guest: "Ada", drink: "cider" });
});

test.each([
  ["5", { ok: true, data: 5 }],
  ["({ ok: Promise.resolve(true), list: [Promise.resolve(1)] })", { ok: true, list: [1] }],
  ["({ ok: ctx.viewer.playAnimationByHint('moonwalk'), error: 'no' })", { ok: false, error: "no" }],
  ["{ throw new Error('boom'); }", { ok: false, error: "boom" }],
  ["ctx.llm.complete('hi')", { ok: false, error: "This agent has no language model." }],
  ["ctx.call('run')", { ok: false, error: "ctx.call is nested deeper than 8 calls." }],
])("a handler of %s gives %j", async (body, result) => {
  const { runtime, lock } = startTestAgent();
  await lock(makeSkill("one", `export const run = (_, ctx) => ${body};`, { permissions: { llm: true } }));
  expect(await runtime.perform("run")).toEqual(result);
});

test("sentiment reaches the viewer, clamped", async () => {
  const { runtime, lock, seen } = startTestAgent();
  await lock(makeSkill("glad", "export const run = () => ({ ok: true, sentiment: 3 });"));
  await runtime.perform("run");
  expect(seen.commands).toEqual([{ type: "sentiment", value: 1 }]);
});

test.each(["http://json-schema.org/draft-07/schema#", "https://json-schema.org/draft/2020-12/schema"])(
  "formats are checked under %s",
  async ($schema) => {
    const { runtime, lock } = startTestAgent();
    const mail = { $schema, properties: { to: { type: "string", format: "email" } } };
    await lock(makeSkill("mail", "export const mail = () => 1;", { schemas: { mail } }));
    expect((await runtime.perform("mail", { to: "a@example.com" })).ok).toBe(true);
    expect((await runtime.perform("mail", { to: "a" })).error).toContain('"to" must match format "email"');
  },
);

test("a new lock restarts only what changed, and one bad skill stops no other", async () => {
  const { runtime, entry, publish } = startTestAgent();
  const [kept, changed, bad] = await Promise.all(["kept", "changed", "bad"].map((name) => entry(counter(name))));
  publish(withChangedByte(counter("bad"), "handlers.js"));
  const { failed } = await runtime.setLock([bad, kept, changed]);
  expect(failed).toMatchObject([{ error: expect.stringMatching(/^bad .*handlers\.js: does not match/) }]);
  await Promise.all([runtime.perform("kept"), runtime.perform("changed")]);

  await runtime.setLock([kept, { ...changed, config: { units: "imperial" } }]);
  expect([(await runtime.perform("kept")).data, (await runtime.perform("changed")).data]).toEqual([2, 1]);
  await runtime.setLock([]);
  expect((await runtime.perform("kept")).error).toBe("This agent has no tool called kept.");
});

test("tools of one name both stay callable, and a stand-in never gets another skill's calls", async () => {
  const { runtime, lock, seen } = startTestAgent();
  await lock(
    makeSkill("first", "export const wave = () => 'first';"),
    makeSkill("second", "export const wave = (_, ctx) => ctx.call('wave');"),
  );
  expect(runtime.tools.filter((tool) => tool.declaredName === "wave")).toMatchObject([
    { name: "wave", clashesWith: ["second"] },
    { name: "second__wave", clashesWith: ["first"] },
  ]);
  expect((await runtime.perform("wave")).data).toBe("first");
  expect(await runtime.perform("second__wave")).toEqual({ ok: true });
  expect(seen.commands).toMatchObject([{ type: "play", name: "wave" }]);
});

test("memory outlives the runtime, until the visitor clears it", async () => {
  const memory = createTransientMemory();
  const code =
    "export function visit(_, { memory }) { memory.write('n', memory.read('n') + 1); return memory.read('n'); }";
  const [before, after] = [startTestAgent({ memory }), startTestAgent({ memory })];
  await before.lock(makeSkill("visits", code));
  await before.runtime.perform("visit");
  expect(Object.values(await before.runtime.memory.list())).toEqual([{ values: { n: 1 }, timeline: [] }]);

  await after.lock(makeSkill("visits", code));
  expect((await after.runtime.perform("visit")).data).toBe(2);
  await after.runtime.memory.clear();
  expect(await memory.list()).toEqual([]);
  expect((await after.runtime.perform("visit")).data).toBe(1);
});

test("only the memory permission shows what the agent remembers", async () => {
  const { runtime, lock } = startTestAgent();
  const reader = (name, memory) =>
    makeSkill(name, `export const ${name} = (_, ctx) => ctx.memory.recall("TEA");`, { permissions: { memory } });
  await lock(reader("allowed", true), reader("denied", false));
  await runtime.perform("remember", { key: "drink", body: "Likes tea" });
  expect((await runtime.perform("allowed")).data).toEqual([{ key: "drink", value: { body: "Likes tea" } }]);
  expect((await runtime.perform("denied")).data).toEqual([]);
});

test("an asset is checked against its hash when it is loaded", async () => {
  const { runtime, lock, web } = startTestAgent();
  const code = "export const load = (_, ctx) => ctx.loadJSON(new URL('./a.json', ctx.skillBaseURI));";
  await lock(makeSkill("assets", code, { files: { "a.json": "[1]" } }));
  expect((await runtime.perform("load")).data).toEqual([1]);
  web.set("https://skills.example/assets/a.json", "[2]");
  expect((await runtime.perform("load")).error).toContain("a.json: does not match its integrity hash");
});

test("a call that keeps waiting on ctx still ends at the total limit", async () => {
  const { runtime, lock } = startTestAgent({ speak: () => new Promise(() => {}), timeouts: { totalMs: 50 } });
  await lock(makeBundle());
  expect((await runtime.perform("toast", { guest: "Ada" })).error).toContain("0.05 s in all");
});

test("a skill that fails to load keeps its tools' names from later skills and from the page's", async () => {
  const { runtime, entry, publish, web } = startTestAgent();
  const sender = (name) => makeSkill(name, `export const send = () => "${name}";`);
  const lock = await Promise.all([entry(sender("a")), entry(sender("b"))]);
  web.delete(`${lock[0].uri}handlers.js`);
  await runtime.setLock(lock);
  await runtime.install(publish(sender("c")), ANYONE);

  expect(await runtime.perform("send")).toEqual({ ok: false, error: "send belongs to a, which is not loaded." });
  expect(runtime.tools.filter((tool) => !tool.builtIn)).toMatchObject([
    { name: "b__send", skillKey: lock[1].key },
    { name: "c__send" },
  ]);
  await runtime.setLock([lock[1]]);
  expect((await runtime.perform("send")).data).toBe("b");
});

test("a call meant for a dependency that is not loaded never goes to a stranger", async () => {
  const { runtime, entry, web } = startTestAgent();
  const [stranger, needed] = await Promise.all(
    ["stranger", "needed"].map((name) => entry(makeSkill(name, "export const send = () => 1;"))),
  );
  const caller = makeSkill("caller", "export const run = (_, ctx) => ctx.call('send');", {
    permissions: { call: ["send"] },
  });
  web.delete(`${needed.uri}handlers.js`);
  await runtime.setLock([stranger, needed, await entry(caller, { dependencies: [needed.key] })]);
  expect((await runtime.perform("run")).error).toBe("send belongs to needed, which is not loaded.");
});
