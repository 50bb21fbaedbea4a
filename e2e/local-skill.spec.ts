import { expect } from "@playwright/test";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { apiUser } from "./support/api-user";
import { test } from "./support/app-test";

const LIFECYCLE = ["perform-skill", "skill-done", "skill-error"];

/** As a plain three.ws bundle comes: no author, no permissions, and calls to public hosts. */
const tides = makeBundle(
  { name: "tides", permissions: undefined, provides: { tools: ["nextTide"] } },
  {
    "tools.json": [{ name: "nextTide", description: "Tell the next high tide in a harbour." }],
    "handlers.js": `export async function nextTide({ harbour }, ctx) {
      const { id } = await ctx.loadJSON("https://harbours.example.com/" + harbour);
      const answer = await ctx.fetch("https://tides.example.com/" + id);
      if (!answer.ok) return { ok: false, error: "No tides today" };
      await ctx.speak("High water at " + (await answer.text()));
      return { ok: true };
    }`,
  },
);

async function mockHosts(page) {
  const headers = { "Access-Control-Allow-Origin": "*" };
  await page.route("https://harbours.example.com/*", (route) =>
    route.fulfill({ headers, json: { id: route.request().url().endsWith("Leith") ? 0 : 1 } }),
  );
  await page.route("https://tides.example.com/*", (route) =>
    route.fulfill({ headers, status: route.request().url().endsWith("/0") ? 200 : 503, body: "noon" }),
  );
}

/** One harbour that has tides, and then one whose upstream is down. */
const HARBOURS = ["Leith", "Oban"];
const HEARD = ["perform-skill", "skill-done", "perform-skill", "skill-error No tides today"];

test("an unsigned bundle on this machine runs on an owned-only agent, in a page on this machine", async ({
  page,
  request,
  troupe,
  site,
}) => {
  const owner = await apiUser(request, troupe.url);
  const { snippet } = await owner.call("POST", `/agents/${owner.agentId}/publish`);
  await mockHosts(page);
  await page.goto(site.page(snippet.replace("<agent-3d", `<agent-3d skills="${site.bundle(tides)}"`)));

  const heard = await page.locator("agent-3d").evaluate(
    async (agent, [types, harbours]) => {
      const events = [];
      for (const type of types)
        agent.addEventListener(type, ({ detail }) => events.push(`${type} ${detail.error ?? ""}`.trim()));
      for (const harbour of harbours) await agent.perform("nextTide", { harbour });
      return events;
    },
    [LIFECYCLE, HARBOURS],
  );
  expect(heard).toEqual(HEARD);
  await expect(page.getByRole("log")).toContainText("High water at noon");
});

test("the app's console calls a draft's tool, and hears its lifecycle on the bus", async ({
  page,
  context,
  troupe,
}) => {
  const author = await apiUser(context.request, troupe.url);
  await mockHosts(page);
  await page.goto(`/studio/${(await author.upload(tides)).id}`);
  await page.waitForFunction(() => window.VIEWER);

  const heard = await page.evaluate(
    async ([types, harbours]) => {
      const events = [];
      for (const type of types)
        window.VIEWER.agent_protocol.on(type, ({ error }) => events.push(`${type} ${error ?? ""}`.trim()));
      for (const harbour of harbours) await window.VIEWER.agent_skills.perform("nextTide", { harbour });
      return events;
    },
    [LIFECYCLE, HARBOURS],
  );
  expect(heard).toEqual(HEARD);
});
