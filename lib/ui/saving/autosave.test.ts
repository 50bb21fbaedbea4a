import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createAutosave } from "./autosave";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("sends a burst of changes as one request", async () => {
  const send = vi.fn(async () => {});
  const autosave = createAutosave(send, vi.fn());
  autosave.change({ name: "P" });
  autosave.change({ name: "Pip", greeting: "Hello" });
  await vi.runAllTimersAsync();
  expect(send.mock.calls).toEqual([[{ name: "Pip", greeting: "Hello" }]]);
  expect(autosave.unsaved()).toBe(false);
});

test("holds a change back until the request before it has ended", async () => {
  let finish = () => {};
  const send = vi.fn(async () => {}).mockImplementationOnce(() => new Promise((resolve) => (finish = resolve)));
  const autosave = createAutosave(send, vi.fn());
  autosave.change({ name: "first" });
  await vi.runAllTimersAsync();
  autosave.change({ name: "second" });
  await vi.runAllTimersAsync();
  expect(send).toHaveBeenCalledTimes(1);
  finish();
  expect(await autosave.flush()).toBe(true);
  expect(send).toHaveBeenLastCalledWith({ name: "second" });
});

test("retries a failed change by itself, under any newer one", async () => {
  const onStatus = vi.fn();
  const send = vi.fn(async () => {});
  const autosave = createAutosave(send, onStatus);
  send.mockImplementationOnce(async () => {
    autosave.change({ name: "newer" });
    throw new Error("offline");
  });
  autosave.change({ name: "older", greeting: "Hello" });
  expect(await autosave.flush()).toBe(false);
  expect(onStatus).toHaveBeenLastCalledWith({ state: "failed", reason: "offline" });
  await vi.runAllTimersAsync();
  expect(send).toHaveBeenLastCalledWith({ name: "newer", greeting: "Hello" });
  expect(onStatus).toHaveBeenLastCalledWith({ state: "saved" });
});
