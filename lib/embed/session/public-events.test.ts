import { expect, test, vi } from "vitest";
import { startTestAgent } from "@/lib/runtime/testing/start-test-agent";
import { createProtocolBus } from "./public-events";

test("the bus gives the details of public events, until a listener stops", async () => {
  const { runtime } = startTestAgent();
  const bus = createProtocolBus(runtime);
  const listener = vi.fn();
  const stops = ["perform-skill", "skill-done", "skill-error", "trace"].map((type) => bus.on(type, listener));
  await runtime.perform("wave");
  await runtime.perform("fly");
  for (const stop of stops) stop();
  await runtime.perform("wave");

  expect(listener.mock.calls.flat()).toEqual([
    { skill: "wave", args: {} },
    { skill: "wave", result: { ok: true } },
    { skill: "fly", args: {} },
    { skill: "fly", error: "This agent has no tool called fly." },
  ]);
});
