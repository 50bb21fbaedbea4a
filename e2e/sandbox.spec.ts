import { expect } from "@playwright/test";
import { makeSkill } from "@/lib/runtime/testing/make-skill";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { test } from "./support/sandbox/site-test";

test("a locked skill runs, on a page whose CSP forbids eval and workers", async ({ agent }) => {
  const { origin } = agent.instance;
  const csp = `default-src 'none'; script-src 'self'; connect-src ${origin}; frame-src ${origin}`;
  expect(await agent.start([makeBundle()], { csp })).toEqual({ failed: [] });

  expect(await agent.perform("toast", { guest: "Ada" })).toEqual({ ok: true, data: { guest: "Ada", drink: "cider" } });
  expect(await agent.evaluate("seen.speech")).toEqual(["A glass of cider to Ada!"]);
  expect(await agent.evaluate("seen.commands")).toMatchObject([{ type: "play", name: "celebrate" }]);
  expect((await agent.perform("toast", { drink: "ale" })).error).toBe(
    'Invalid arguments for toast: "guest" is required; "drink" must be one of "tea", "cider".',
  );
});

test("handlers have the web's computing globals, and their console goes to the trace", async ({ agent }) => {
  const code = `export async function compute() {
    await new Promise((resolve) => setTimeout(resolve, 1));
    const controller = new AbortController();
    const aborted = new Promise((resolve) => controller.signal.addEventListener("abort", () => resolve(true)));
    controller.abort();
    console.warn("careful", { n: 1 });
    const query = new URL("?" + new URLSearchParams({ q: "é" }), "https://example.com").search;
    return { aborted, query, id: crypto.randomUUID(), text: atob(btoa("hi")), size: new TextEncoder().encode("é").length };
  }`;
  await agent.start([makeSkill("web", code)]);

  const id = expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect((await agent.perform("compute")).data).toEqual({ aborted: true, query: "?q=%C3%A9", id, text: "hi", size: 2 });
  const lines = await agent.evaluate("seen.events.map((e) => e.detail).filter((step) => step.kind === 'console')");
  expect(lines).toMatchObject([{ level: "warn", text: 'careful {"n":1}' }]);
});

test("ctx.fetch sends a body and gives a real Response", async ({ agent }) => {
  agent.api.routes.set("/echo", (request, response) => request.pipe(response.setHeader("content-type", "text/x-echo")));
  const code = `export async function echo({ url }, ctx) {
    const response = await ctx.fetch(url, { method: "POST", body: new URLSearchParams({ a: "1" }) });
    return [response instanceof Response, response.url, response.headers.get("content-type"), await response.text()];
  }`;
  await agent.start([makeSkill("client", code, { permissions: { network: [agent.api.host] } })]);

  const url = `${agent.api.origin}/echo`;
  expect((await agent.perform("echo", { url })).data).toEqual([true, url, "text/x-echo", "a=1"]);
});

test("code that cannot load says why", async ({ agent }) => {
  await agent.start([
    makeSkill("typo", "export function typo( {"),
    makeSkill("modular", 'import x from "./x.js";\nexport function modular() {}'),
  ]);

  expect((await agent.perform("typo")).error).toMatch(/^handlers\.js could not be loaded: .+/);
  expect((await agent.perform("modular")).error).toContain("no import statements");
});

test("a page whose CSP blocks the frame is told to change frame-src", async ({ agent }) => {
  await agent.start([makeBundle()], { csp: "frame-src 'none'", handshakeMs: 600_000 });

  expect((await agent.perform("toast", { guest: "Ada" })).error).toContain(`${agent.instance.origin} to its frame-src`);
});

test("a frame that never answers times out, and names frame-src", async ({ agent }) => {
  await agent.start([makeBundle()], { frameUrl: `${agent.instance.origin}/missing`, handshakeMs: 300 });

  expect((await agent.perform("toast", { guest: "Ada" })).error).toMatch(/did not start within 0\.3 s.*frame-src/);
});

test("a declarative agent loads no frame, and disposing removes one", async ({ agent }) => {
  const frames = () => agent.evaluate("document.querySelectorAll('iframe').length");
  await agent.start([makeSkill("style", "")]);
  expect(await frames()).toBe(0);

  await agent.invoke("runtime.install", agent.publish(makeBundle()), {
    trust: { policy: "any", owners: [], whitelist: [] },
  });
  expect((await agent.perform("toast", { guest: "Ada" })).ok).toBe(true);
  expect(await frames()).toBe(1);

  await agent.invoke("runtime.dispose");
  expect(await frames()).toBe(0);
});
