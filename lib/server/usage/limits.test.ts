import { afterEach, expect, test, vi } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { caller, newAgent, readTurn, withLocalInstance } from "../brain/testing/chat-scenario";
import { DAY_MS } from "./day";

withLocalInstance();
afterEach(() => vi.useRealTimers());

const never = new Promise(() => undefined);
const travel = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
/** Room for two answers of the greatest length, and not for three. */
const ROOM_FOR_TWO = { maxOutputTokens: 40_000, dailyTokenCap: 100_000 };

test("a visitor past their limit is told when to return, and takes nothing from the others", async () => {
  const { visit } = await newAgent({ settings: { visitorMessagesPerMinute: 2, agentMessagesPerMinute: 3 } });
  const [eager, other] = [await visit(), await visit()];
  const turns = await Promise.all([1, 2, 3, 4, 5].map(() => eager.say("Hello")));
  const refused = turns.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(3);
  expect(refused[0].error).toMatchObject({
    code: "rate_limited",
    message: expect.stringContaining("2 messages a minute"),
  });
  expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await other.say("Hello")).text).toBe("OK");

  travel(61_000);
  expect((await eager.say("Hello")).text).toBe("OK");
});

test("fresh tokens do not get round the limits, and do not lock out the preview", async () => {
  const { path, visit, preview } = await newAgent({ settings: { agentMessagesPerMinute: 2 } });
  const [first, second] = [await visit(), await visit()];
  expect((await caller()("POST", `${path}/chat/visitors`)).error.message).toContain("2 new visitors a minute");
  await first.say("One");
  await first.say("Two");
  expect((await second.say("Three")).error.message).toContain("2 messages to this agent");
  expect((await (await preview()).say("Four")).text).toBe("OK");
});

test("the daily cap counts what the provider reports, and starts afresh the next day", async () => {
  const { model, visit, usage } = await newAgent({ settings: { dailyTokenCap: 20_000 } });
  const visitor = await visit();
  model.reply({ text: "Long", usage: { input: 19_000, output: 500 } });
  await visitor.say("Hello");
  expect((await usage()).tokensToday).toBe(19_500);
  expect((await visitor.say("Hello")).last).toMatchObject({
    code: "token_cap",
    message: expect.stringContaining("daily token cap"),
  });
  expect(model.requests).toHaveLength(1);

  travel(DAY_MS);
  expect((await visitor.turn({ type: "retry" })).text).toBe("OK");
});

test("turns that run side by side cannot pass the cap together", async () => {
  const { model, visit, usage } = await newAgent({ settings: ROOM_FOR_TWO });
  let release = () => undefined;
  model.fallback = { text: "OK", hold: new Promise((resolve) => (release = resolve)) };
  const visitors = await Promise.all([1, 2, 3, 4, 5, 6].map(visit));
  let refused = 0;
  const say = async (visitor) => {
    const { last } = await visitor.say("Hello");
    if (last.code === "token_cap" && ++refused === 4) release();
  };
  await Promise.all(visitors.map(say));
  expect([model.requests.length, (await usage()).tokensToday]).toEqual([2, 220]);
});

test("hanging up before the provider has counted does not dodge the cap", async () => {
  const { model, visit, usage } = await newAgent({ settings: ROOM_FOR_TWO });
  model.fallback = { text: "Well", hold: never };
  const visitor = await visit();
  const request = new AbortController();
  const events = await visitor.begin("Hello", request.signal);
  request.abort();
  await readTurn(events);
  await (await visitor.begin("Hello")).return();
  await model.requests[1].closed;

  expect((await visitor.say("Hello")).last.code).toBe("token_cap");
  await expect.poll(async () => (await usage()).items[0].modelCalls, { timeout: 10_000 }).toBe(2);
});

test("a request that the provider refuses costs nothing, and one that it does not count is estimated", async () => {
  const { model, visit, usage } = await newAgent();
  const visitor = await visit();
  model.reply({ status: 401 }, { text: "OK", usage: null });
  await visitor.say("Hello");
  expect((await usage()).tokensToday).toBe(0);
  await visitor.say("Hello");
  const { tokensToday, items } = await usage();
  expect(tokensToday).toBe(items[0].inputTokens + 1);
  expect(tokensToday).toBeGreaterThan(JSON.stringify(model.requests[1].body).length / 6);
});

test("usage is kept by skill, with all of a page's own in one row", async () => {
  const { model, visit, usage, keyOf } = await newAgent({ bundles: [makeBundle()] });
  const visitor = await visit();
  model.reply({ calls: [{ name: "toast" }, { name: "moveTo" }] });
  await visitor.answer((await visitor.say("Go")).last.calls, { ok: false, error: "No." });
  for (const skill of [keyOf("toastmaster"), "made-up", "also made-up"]) {
    await visitor.api("POST", "/calls", { tool: "toast", skill, args: {}, result: { ok: true } });
  }
  expect((await usage()).items).toMatchObject([
    { name: "toastmaster", toolCalls: 2, toolFailures: 1, modelCalls: 0 },
    { skillKey: "agent", toolCalls: 1, modelCalls: 2, inputTokens: 200, outputTokens: 20 },
    { skillKey: "page", toolCalls: 2, toolFailures: 0 },
  ]);
});

const BULK = { ok: true, data: "x".repeat(60_000) };
const recordBulk = (visitor) => visitor.api("POST", "/calls", { tool: "wave", args: {}, result: BULK });

test("visitors together store no more than the daily limit, and the preview counts apart", async () => {
  const { visit, preview } = await newAgent({ settings: { dailyStorageMiB: 1 } });
  const statuses = [];
  for (let count = 0; count < 18; count += 1) statuses.push((await recordBulk(await visit())).status);
  expect(statuses.indexOf(429)).toBe(17);
  const late = await visit();
  expect((await late.say("Hello")).error.message).toMatch(/daily storage limit of 1 M.* this agent/);
  expect((await (await preview()).say("Hello")).text).toBe("OK");

  travel(DAY_MS + 1000);
  expect((await late.say("Hello")).text).toBe("OK");
});

test("one visitor gets a tenth of the storage, which the results that are waited for count towards", async () => {
  const { model, visit } = await newAgent({ settings: { dailyStorageMiB: 1 } });
  const visitor = await visit();
  model.fallback = { calls: [{ name: "wave" }] };
  const { calls } = (await visitor.say("Wave")).last;
  expect((await visitor.answer([{ id: "unknown" }], BULK)).status).toBe(409);
  const second = await visitor.answer(calls, BULK);
  expect((await visitor.answer(second.last.calls, BULK)).error.message).toMatch(/storage limit .* one visitor/);
  expect((await recordBulk(await visit())).conversationId).toBeDefined();
});

test("a visitor's reads are limited", async () => {
  const visitor = await (await newAgent({ settings: { visitorMessagesPerMinute: 1 } })).visit();
  await visitor.say("Hello");
  const one = `/conversations/${visitor.conversationId}`;
  for (const path of ["", one, ""]) expect((await visitor.api("GET", path)).status).toBe(200);
  expect((await visitor.api("GET", one)).error.message).toContain("3 reads of a conversation a minute");
});
