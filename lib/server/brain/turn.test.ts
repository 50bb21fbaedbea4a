import { describe, expect, test } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { API_KEY, newAgent, PROVIDERS, readTurn, withLocalInstance } from "./testing/chat-scenario";

withLocalInstance();

const never = new Promise(() => undefined);
const toast = (guest) => ({ name: "toast", args: { guest } });

describe.each(PROVIDERS)("with %s", (provider) => {
  async function start(settings) {
    const agent = await newAgent({ provider, bundles: [makeBundle()], settings });
    return { ...agent, visitor: await agent.visit() };
  }

  test("streams an answer, and remembers it in the next turn", async () => {
    const { model, visitor } = await start();
    model.reply({ text: "Good evening to you." });
    const { events, text, last } = await visitor.say("Hello");
    expect(events.map(({ type }) => type)).toEqual(["start", "message", "text", "text", "text", "text", "end"]);
    expect([events[0].hasModel, text, last.reason]).toEqual([true, "Good evening to you.", "done"]);

    await visitor.say("And now?");
    expect(model.requests[1].key).toBe(API_KEY);
    expect(model.requests[1].messages.map(({ text }) => text)).toEqual(["Hello", "Good evening to you.", "And now?"]);
  });

  test("waits for parallel browser calls, and resumes once it has them all", async () => {
    const { model, visitor } = await start();
    model.reply({ text: "Right away.", calls: [toast("Ada"), { name: "wave" }] }, { text: "Done." });
    const { calls } = (await visitor.say("Toast Ada and wave")).last;
    expect(calls).toMatchObject([
      { tool: "toast", args: { guest: "Ada" } },
      { tool: "wave", args: {} },
    ]);

    expect((await visitor.answer([calls[1]], { ok: false, error: "No arms." })).last).toEqual({
      type: "waiting",
      calls: [calls[0]],
    });
    expect(model.requests).toHaveLength(1);
    expect((await visitor.answer([calls[0]], { ok: true, data: "cider" })).text).toBe("Done.");
    expect(model.requests[1].results).toEqual(['{"ok":true,"data":"cider"}', '{"ok":false,"error":"No arms."}']);
  });

  test("takes a result once, however many requests bring it", async () => {
    const { model, visitor } = await start();
    model.reply({ calls: [toast("Ada")] });
    const { calls } = (await visitor.say("Toast Ada")).last;
    const turns = await Promise.all([1, 2, 3, 4].map(() => visitor.answer(calls)));
    expect(turns.map(({ status, text }) => status ?? text).sort()).toEqual([409, 409, 409, "OK"]);
    expect(model.requests).toHaveLength(2);
  });

  test("takes none of a request's results when one is not pending", async () => {
    const { model, visitor } = await start();
    model.reply({ calls: [toast("Ada")] });
    const { calls } = (await visitor.say("Toast Ada")).last;
    expect((await visitor.answer([...calls, { id: "unknown" }])).status).toBe(409);
    expect((await visitor.answer(calls)).text).toBe("OK");
  });

  test("gives up on pending calls when the visitor says something else", async () => {
    const { model, visitor } = await start();
    model.reply({ calls: [toast("Ada")] });
    const { calls } = (await visitor.say("Toast Ada")).last;
    expect((await visitor.say("Never mind")).text).toBe("OK");
    expect(model.requests[1].results[0]).toContain("moved on");
    expect((await visitor.answer(calls)).status).toBe(409);
  });

  test("tells the model of an unknown tool and of broken arguments, and never the browser", async () => {
    const { model, visitor } = await start();
    model.reply({ calls: [{ name: "no.such tool" }, { name: "toast", args: '{"guest":' }] }, { text: "Sorry." });
    const { text, last } = await visitor.say("Go");
    expect([text, last.reason]).toEqual(["Sorry.", "done"]);
    expect(model.requests[1].results).toEqual([
      expect.stringContaining("no tool"),
      expect.stringContaining("not valid JSON"),
    ]);
  });

  test("caps the rounds across resumed responses, and afresh for each message", async () => {
    const { model, visitor } = await start({ maxRounds: 2 });
    model.fallback = { calls: [{ name: "wave" }] };
    const second = await visitor.answer((await visitor.say("Wave for ever")).last.calls);
    expect((await visitor.answer(second.last.calls)).last).toMatchObject({
      reason: "round-cap",
      message: expect.stringContaining("2 steps"),
    });
    expect(model.requests).toHaveLength(2);
    expect((await visitor.say("Again")).last.type).toBe("waiting");
  });

  test("says when an answer met the limit on length, and runs none of its calls", async () => {
    const { model, visitor } = await start();
    model.reply({ text: "Once upon", calls: [toast("Ada")], tooLong: true });
    expect((await visitor.say("A story")).last.reason).toBe("length");
  });

  test.each([
    ["the stop route", (visitor) => visitor.api("POST", `/conversations/${visitor.conversationId}/stop`)],
    ["an aborted request", (_, request) => request.abort()],
    ["a newer message", (visitor) => visitor.say("Something else")],
  ])("stops on %s, hangs up on the provider and keeps what was said", async (_, interrupt) => {
    const { model, visitor } = await start();
    const request = new AbortController();
    model.reply({ text: "Well", calls: [toast("Ada")], hold: never });
    const rest = readTurn(await visitor.begin("Hello", request.signal));
    await interrupt(visitor, request);
    expect((await rest).last).toEqual({ type: "end", reason: "stopped" });
    await model.requests[0].closed;
    expect((await visitor.messages())[1]).toMatchObject({ text: "Well", status: "unfinished", calls: [] });
  });

  test("rides out a 429", async () => {
    const { model, visitor } = await start();
    model.reply({ status: 429 }, { text: "Here." });
    expect((await visitor.say("Hello")).text).toBe("Here.");
  });

  test.each([
    [{ status: 429 }, "is busy"],
    [{ status: 500 }, "could not be reached"],
    [{ status: 401 }, "not set up correctly"],
    [{ status: 400, message: "prompt is too long" }, "too long"],
    [{ text: "Half an", cut: "close" }, "cut off"],
    [{ calls: [toast("Ada")], cut: "close" }, "cut off"],
    [{ text: "Half an", cut: "reset" }, "cut off"],
  ])("puts %j in plain words", async (reply, words) => {
    const { model, visitor } = await start();
    model.fallback = reply;
    const { last } = await visitor.say("Hello");
    expect(last).toEqual({ type: "error", code: "model_failed", message: expect.stringContaining(words) });
    expect((await visitor.messages())[1]).toMatchObject({ status: "failed", error: last.message, calls: [] });
  });

  test("retries in place of a failed answer, without running a tool again", async () => {
    const { model, visitor } = await start();
    model.reply({ calls: [toast("Ada")] }, { text: "Che", cut: "close" }, { text: "Cheers!" });
    await visitor.answer((await visitor.say("Toast Ada")).last.calls);
    expect((await visitor.turn({ type: "retry" })).text).toBe("Cheers!");
    expect(model.requests[2].messages).toEqual(model.requests[1].messages);
    expect((await visitor.messages()).map(({ text }) => text)).toEqual(["Toast Ada", "", "Cheers!"]);
  });

  test("leaves out the start of a long conversation in whole exchanges, and says so", async () => {
    const { model, visitor } = await start({ historyBudget: 400 });
    for (const topic of ["first", "second", "third"]) {
      model.reply({ calls: [toast(topic)] }, { text: "word ".repeat(150) });
      await visitor.answer((await visitor.say(`The ${topic} topic`)).last.calls);
    }
    expect((await visitor.say("The last topic")).text).toBe("OK");
    const { messages } = model.requests.at(-1);
    expect(messages[0].text).toMatch(/left out[\s\S]*The third topic$/);
    expect(JSON.stringify(messages)).not.toMatch(/first|second/);
  });

  test("shows the model a tool that the visitor ran as their own word, even between a call and its result", async () => {
    const { model, visitor, keyOf } = await start();
    model.reply({ calls: [{ name: "wave" }] });
    const { calls } = (await visitor.say("Wave")).last;
    const ran = { tool: "toast", skill: keyOf("toastmaster"), args: { guest: "Bo" }, result: { ok: true } };
    await visitor.api("POST", "/calls", { ...ran, conversationId: visitor.conversationId });
    expect((await visitor.answer(calls)).text).toBe("OK");
    expect(model.requests[1].messages.at(-1)).toMatchObject({
      role: "user",
      text: expect.stringContaining('{"guest":"Bo"}'),
    });
  });
});

describe("with no model", () => {
  const start = async () => (await newAgent({ provider: null, bundles: [makeBundle()] })).visit();

  test("says so, and suggests tools in answer to a greeting", async () => {
    const { events, text } = await (await start()).say("Hello there");
    expect([events[0].hasModel, text]).toEqual([false, expect.stringContaining("no language model")]);
    expect(events.find(({ type }) => type === "suggest").tools.length).toBeGreaterThan(0);
  });

  test("opens the form of a tool that lacks arguments", async () => {
    const { events, last } = await (await start()).say("Raise a toast with tea");
    expect(events).toContainEqual({ type: "form", tool: "toast", args: { drink: "tea" } });
    expect(last.reason).toBe("done");
  });

  test("runs a tool that lacks none, and keeps its result", async () => {
    const visitor = await start();
    const { calls } = (await visitor.say('Raise a toast to "Ada"')).last;
    expect(calls).toMatchObject([{ tool: "toast", args: { guest: "Ada" } }]);
    expect((await visitor.answer(calls, { ok: true, data: 1 })).last).toEqual({ type: "end", reason: "done" });
    expect((await visitor.messages()).at(-1).calls[0].result).toEqual({ ok: true, data: 1 });
  });

  test("does not run a tool again on a retry, but does for the same message sent again", async () => {
    const visitor = await start();
    await visitor.answer((await visitor.say('Raise a toast to "Ada"')).last.calls);
    const { text, last } = await visitor.turn({ type: "retry" });
    expect([text, last.type]).toEqual([expect.stringContaining("already called toast"), "end"]);
    expect((await visitor.say('Raise a toast to "Ada"')).last.type).toBe("waiting");
  });

  test("is how an agent works whose owner has switched the model off", async () => {
    const { model, visit } = await newAgent({ settings: { useModel: false } });
    expect((await (await visit()).say("Hello")).text).toContain("no language model");
    expect(model.requests).toEqual([]);
  });
});

test.each([
  [{ type: "message", text: "  " }, "input.text: must not be empty"],
  [{ type: "message", text: "x".repeat(8001) }, "at most 8000"],
  [{ type: "retry" }, "conversationId"],
])("refuses bad input %#", async (input, words) => {
  const visitor = await (await newAgent()).visit();
  expect(await visitor.turn(input)).toMatchObject({ status: 400, error: { message: expect.stringContaining(words) } });
});
