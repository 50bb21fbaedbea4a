import { expect, onTestFinished, test, vi } from "vitest";
import { startIdleWatch } from "./idle-watch";

function watchFor(ms, { isIdle = () => true, reply }) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onStuck = vi.fn(() => watch.stop());
  const watch = startIdleWatch({ idleMs: 5000, isIdle, onStuck, ping: (token) => watch.answer(reply(token)) });
  vi.advanceTimersByTime(ms);
  return onStuck.mock.calls.length > 0;
}

test("a skill that answers is left alone", () => {
  expect(watchFor(60_000, { reply: (token) => token })).toBe(false);
});

test("an answer with the wrong token counts for nothing", () => {
  expect(watchFor(5999, { reply: () => 1 })).toBe(false);
  expect(watchFor(6000, { reply: () => 1 })).toBe(true);
});

test("a skill is not pinged while it works on a call", () => {
  expect(watchFor(60_000, { isIdle: () => false, reply: () => 1 })).toBe(false);
});
