import { expect, test } from "vitest";
import { estimateTokens } from "../usage/estimate-tokens";
import { newAgent, PROVIDERS, withLocalInstance } from "./testing/chat-scenario";

withLocalInstance();

const long = "word ".repeat(12_000);
const record = (visitor, args) =>
  visitor.api("POST", "/calls", { conversationId: visitor.conversationId, tool: "wave", args, result: { ok: true } });

test("a recorded call's arguments are cut, in an earlier exchange too", async () => {
  const { model, visit } = await newAgent();
  const visitor = await visit();
  await visitor.say("Hello");
  await record(visitor, { long });
  await visitor.say("And now?");
  const { text } = model.requests[1].messages.at(-1);
  expect(text).toContain("The rest of these arguments is left out");
  expect(text.length).toBeLessThan(16_500);
});

test("recorded calls do not take the exchange under way past the budget", async () => {
  const { model, visit } = await newAgent({ settings: { historyBudget: 4000 } });
  const visitor = await visit();
  await visitor.say("Hello");
  for (let number = 1; number <= 12; number += 1) await record(visitor, { name: `call-${number}.`, long });
  await visitor.turn({ type: "retry" });
  const [{ text }] = model.requests[1].messages;
  expect(estimateTokens(text)).toBeLessThan(4000);
  expect(text).toMatch(/^Hello[\s\S]*calls that were made here are left out[\s\S]*call-12\./);
  expect(text).not.toContain("call-1.");
});

test.each(PROVIDERS)("results are shortened to the budget, and %s still gets one for each call", async (provider) => {
  const { model, visit } = await newAgent({ provider, settings: { historyBudget: 2000 } });
  const visitor = await visit();
  model.reply({ calls: [{ name: "wave", args: { long } }, { name: "wave" }] });
  await visitor.answer((await visitor.say("Wave twice")).last.calls, { ok: true, data: long });
  const { messages, results } = model.requests[1];
  expect(results).toEqual([expect.stringContaining("left out"), expect.stringContaining("left out")]);
  expect(estimateTokens(JSON.stringify(messages))).toBeLessThan(2000);
});
