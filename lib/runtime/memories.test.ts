import { expect, test, vi } from "vitest";
import { Memories } from "./memories";
import { createTransientMemory } from "./transient-memory";

test.each([
  ["joins what another saved", false, { key: { values: { theirs: 2, ours: 1 }, timeline: [] } }],
  ["is dropped when another cleared the store", true, {}],
])("an unsaved write %s", async (_, cleared, expected) => {
  const store = createTransientMemory();
  const memories = new Memories(store, vi.fn());
  const book = await memories.open("key");
  memories.change("key", book, () => book.write("ours", 1), { key: "ours", type: "value" });
  if (!cleared) await store.save("key", { values: { theirs: 2 }, timeline: [] });
  await memories.reload({ key: "key", cleared });
  expect(await memories.list()).toEqual(expected);
});
