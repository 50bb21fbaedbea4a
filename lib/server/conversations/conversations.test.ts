import { expect, test } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { newAgent, withLocalInstance } from "../brain/testing/chat-scenario";
import { instance } from "../instance/instance";
import { startOfDay } from "../usage/day";
import { deleteExpiredConversations } from "./delete-expired";

withLocalInstance();

async function waitingForToast() {
  const agent = await newAgent({ bundles: [makeBundle()] });
  const visitor = await agent.visit();
  agent.model.reply({ text: "Right away.", calls: [{ name: "toast", args: { guest: "Ada" } }] });
  const { events, last } = await visitor.say("Toast Ada");
  return {
    ...agent,
    visitor,
    calls: last.calls,
    answerId: events[1].id,
    own: `/conversations/${visitor.conversationId}`,
  };
}

test("a visitor restores a conversation with its pending calls, and erases it for everyone", async () => {
  const { owner, visitor, calls, own } = await waitingForToast();
  expect((await visitor.api("GET", own)).messages).toMatchObject([
    { role: "user", text: "Toast Ada" },
    { role: "assistant", text: "Right away.", calls: [{ ...calls[0], result: null }] },
  ]);
  await visitor.api("DELETE", own);
  expect((await visitor.api("GET", "")).conversation).toBeNull();
  expect((await owner.api("GET", own)).status).toBe(404);
  expect((await visitor.answer(calls)).status).toBe(404);
});

test("another visitor can neither read nor change it", async () => {
  const { visit, visitor, calls, answerId, own } = await waitingForToast();
  const other = await visit();
  await other.say("Hello");
  expect((await other.answer(calls)).status).toBe(409);

  const { conversationId } = visitor;
  other.conversationId = conversationId;
  const attempts = [
    await other.api("GET", own),
    await other.api("DELETE", own),
    await other.api("POST", `${own}/stop`),
    await other.api("PUT", `/messages/${answerId}/thumb`, { thumb: "down" }),
    await other.api("POST", "/calls", { conversationId, tool: "toast", args: {}, result: { ok: true } }),
    await other.say("Hello"),
    await other.answer(calls),
    await other.turn({ type: "retry" }),
  ];
  expect(attempts.map(({ status }) => status)).toEqual(attempts.map(() => 404));
  expect((await visitor.answer(calls)).text).toBe("OK");
});

test("an owner reads tool traces, thumbs and the answers that were retried", async () => {
  const { owner, path, model, preview, visitor, calls, answerId, own } = await waitingForToast();
  model.reply({ status: 404 });
  await visitor.answer(calls, { ok: true, data: "cider" });
  await visitor.turn({ type: "retry" });
  await visitor.api("PUT", `/messages/${answerId}/thumb`, { thumb: "down" });
  await (await preview()).say("Testing");

  expect((await owner.api("GET", `${path}/conversations`)).items).toMatchObject([
    { title: "Testing", preview: true },
    { title: "Toast Ada", preview: false, thumbsDown: 1, failures: 1 },
  ]);
  expect((await owner.api("GET", `${path}/conversations?thumb=down`)).items).toHaveLength(1);
  expect((await owner.api("GET", own)).messages).toMatchObject([
    { text: "Toast Ada" },
    {
      thumb: "down",
      calls: [
        { skill: "toastmaster", args: { guest: "Ada" }, result: { data: "cider" }, durationMs: expect.any(Number) },
      ],
    },
    { replaced: true, errorDetail: expect.stringContaining("no such model") },
    { text: "OK" },
  ]);
});

test("the owner's list comes in pages that miss nothing", async () => {
  const { owner, path, visit } = await newAgent({ provider: null });
  const visitor = await visit();
  for (let count = 0; count < 32; count += 1)
    await visitor.api("POST", "/calls", { tool: "wave", args: {}, result: { ok: true } });
  await instance().db.conversation.updateMany({ where: { agentId: owner.agentId }, data: { updatedAt: new Date() } });
  const first = await owner.api("GET", `${path}/conversations`);
  const second = await owner.api("GET", `${path}/conversations?after=${first.next}`);
  expect([
    new Set([...first.items, ...second.items].map(({ id }) => id)).size,
    second.items.length,
    second.next,
  ]).toEqual([32, 2, null]);

  await owner.api("DELETE", `${path}/conversations`);
  expect((await owner.api("GET", `${path}/conversations`)).items).toEqual([]);
});

test("a result too long to keep says that it was cut, and odd characters are no trouble", async () => {
  const { model, visitor, calls } = await waitingForToast();
  model.reply({ text: "Nul\0 here" });
  await visitor.answer(calls, { ok: true, data: `\0\ud800${"x".repeat(1_000_000)}` });
  expect(model.requests[1].results[0]).toMatch(
    /^\{"ok":true,"cut":"Only the first[\s\S]*left out, because it is long\.\)$/,
  );
  expect((await visitor.say("More\0\ud800")).text).toBe("OK");
});

test("each agent's conversations are kept for as long as its owner says", async () => {
  const kept = [];
  for (const [settings, age] of [
    [{ retentionDays: 2 }, 3],
    [{ retentionDays: 90 }, 31],
    [{}, 28],
    [{}, 31],
  ]) {
    const visitor = await (await newAgent({ provider: null, settings })).visit();
    await visitor.say("Hello");
    await instance().db.conversation.update({
      where: { id: visitor.conversationId },
      data: { updatedAt: startOfDay(age) },
    });
    await deleteExpiredConversations();
    kept.push((await visitor.api("GET", "")).conversation !== null);
  }
  expect(kept).toEqual([false, true, true, false]);
});
