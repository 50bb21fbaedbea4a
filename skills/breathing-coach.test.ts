import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { breathe } from "./breathing-coach/handlers.js";
import { makeContext } from "./testing/make-context";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function run(args, ctx) {
  const [result] = await Promise.all([breathe(args, ctx), vi.runAllTimersAsync()]);
  return result.data;
}

test.each(["calm", "box", "sleep"])("%s keeps time, within what one call may take", async (pattern) => {
  const start = Date.now();
  const { seconds } = await run({ pattern }, makeContext());
  expect(Date.now() - start).toBe(seconds * 1000);
  expect(seconds).toBeGreaterThan(10);
  expect(seconds).toBeLessThan(30);
});

test("speaks each step and counts sessions", async () => {
  const ctx = makeContext();
  await run({ pattern: "sleep" }, ctx);
  expect(ctx.spoken.slice(1, -1)).toEqual(["Breathe in for 4.", "Hold for 7.", "Breathe out for 8."]);
  expect((await run({}, ctx)).sessions).toBe(2);
});
