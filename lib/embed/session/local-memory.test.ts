import { getEventListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { makeSkill } from "@/lib/runtime/testing/make-skill";
import { startTestAgent } from "@/lib/runtime/testing/start-test-agent";
import { createLocalMemory } from "./local-memory";

const CODE = `let calls = 0;
export function visit(_, { memory }) { memory.write("n", memory.read("n") + 1); return [memory.read("n"), ++calls]; }`;

/** One tab. `elsewhere` does to its storage what another tab would. */
async function openTab() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("window", new EventTarget());
  const { runtime, lock } = startTestAgent({ memory: createLocalMemory("pip") });
  await lock(makeSkill("visits", CODE));
  const visit = async () => (await runtime.perform("visit")).data;
  await visit();
  await runtime.memory.list();
  const [item] = Object.keys(storage);

  function elsewhere(values, key = item) {
    const newValue = values && JSON.stringify({ values, timeline: [] });
    if (newValue) storage.setItem(item, newValue);
    else storage.removeItem(item);
    window.dispatchEvent(Object.assign(new Event("storage"), { storageArea: storage, key, newValue }));
    return setImmediate();
  }
  return { runtime, visit, elsewhere, saved: async () => Object.values(await runtime.memory.list())[0].values };
}

test("what another tab saves reaches the running skill, and is not saved over", async () => {
  const { visit, elsewhere, saved } = await openTab();
  await elsewhere({ n: 5, drink: "tea" });
  expect(await visit()).toEqual([6, 2]);
  expect(await saved()).toEqual({ n: 6, drink: "tea" });
});

test.each([
  ["the agent's memory", undefined],
  ["all of the site's storage", null],
])("when another tab clears %s, the skill starts afresh", async (_, key) => {
  const { visit, elsewhere } = await openTab();
  await elsewhere(null, key);
  expect(await visit()).toEqual([1, 1]);
});

test("a disposed agent stops listening", async () => {
  const { runtime } = await openTab();
  expect(getEventListeners(window, "storage")).toHaveLength(1);
  runtime.dispose();
  expect(getEventListeners(window, "storage")).toEqual([]);
});
