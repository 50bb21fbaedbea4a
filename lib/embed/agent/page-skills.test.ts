import { expect, test, vi } from "vitest";
import { makeSkill } from "@/lib/runtime/testing/make-skill";
import { startTestAgent } from "@/lib/runtime/testing/start-test-agent";
import { createPageSkills } from "./page-skills";

test("an install that is under way is judged by the policy in force when it finishes", async () => {
  const { runtime, publish, seen } = startTestAgent();
  const attributes = new Map([["skill-trust", "any"]]);
  const element = {
    hasAttribute: (name) => attributes.has(name),
    getAttribute: (name) => attributes.get(name) ?? null,
  };
  const pageSkills = createPageSkills(element, runtime, [], vi.fn());
  const uri = publish(makeSkill("late", "export const run = () => 1;"));

  const installing = pageSkills.install(uri);
  attributes.set("skill-trust", "owned-only");
  await expect(installing).rejects.toThrow("is not signed");
  expect(seen.events).toEqual([]);

  attributes.set("skill-trust", "any");
  expect((await pageSkills.install(uri)).name).toBe("late");
});
