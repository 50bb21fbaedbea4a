import { expect } from "@playwright/test";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { test } from "./support/embed/embed-test";
import { officialSkill } from "./support/embed/start-host";

const PIP = '<agent-3d agent-id="pip"></agent-3d>';
const toast = (page) => page.locator("agent-3d").evaluate((agent) => agent.perform("toast", { guest: "Ada" }));

test("loads in steps, each within its byte budget", async ({ page, host, visit, fired }) => {
  const total = (sent) => sent.reduce((sum, { bytes }) => sum + bytes, 0);
  await host.publish(["gestures", "weather", "unit-converter"].map(officialSkill));
  await visit(`<div style="height:3000px"></div>${PIP}`);
  expect(host.sent.map(({ path }) => path)).toEqual(["/agent-3d.js"]);
  expect(total(host.sent)).toBeLessThan(15_000);

  // The agent's code is held back, so all that arrives is what the first frame needs.
  const held = [];
  await page.route("**/embed/start-agent-*", (route) => held.push(route));
  await page.locator("agent-3d").scrollIntoViewIfNeeded();
  await fired("agent:first-frame");
  expect(total(host.sent)).toBeLessThan(200_000);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await fired("agent:ready");
  const result = await page.locator("agent-3d").evaluate((agent) => agent.perform("greet"));
  expect(result).toEqual({ ok: true });
  expect(total(host.sent)).toBeLessThan(300_000);
});

test("agents share one render worker", async ({ page, visit }) => {
  await visit('<agent-3d kiosk width="120" height="120"></agent-3d>'.repeat(3));
  await expect(page.locator(".drawn")).toHaveCount(3);
  expect(page.workers().filter((worker) => !worker.url().startsWith("blob:null"))).toHaveLength(1);
});

test("survives a move, and starts again after destroy", async ({ page, host, visit }) => {
  await host.publish([makeBundle()]);
  await visit(`${PIP}<main></main>`);
  expect(await toast(page)).toMatchObject({ ok: true, data: { drink: "cider" } });
  const move = () => page.locator("agent-3d").evaluate((agent) => document.querySelector("main").append(agent));
  await move();
  await expect(page.getByRole("log")).toContainText("A glass of cider to Ada!");
  await page.locator("agent-3d").evaluate((agent) => agent.destroy());
  expect((await toast(page)).error).toContain("destroyed");
  await move();
  expect(await toast(page)).toMatchObject({ ok: true });
});

test("a call after 45 s sees that the lock has lost its skill", async ({ page, host, visit }) => {
  await host.publish([makeBundle()]);
  await visit(PIP);
  expect(await toast(page)).toMatchObject({ ok: true });
  await host.publish([]);
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 46_000;
  });
  expect(await toast(page)).toMatchObject({ ok: false });
});

test("a page's unsigned skill runs on loopback until the page names a policy", async ({ page, site, visit }) => {
  await visit(`<agent-3d skills="${site.bundle(makeBundle())}"></agent-3d>`);
  expect(await toast(page)).toMatchObject({ ok: true });
  await page.locator("agent-3d").evaluate((agent) => agent.setAttribute("skill-trust", "owned-only"));
  expect(await toast(page)).toMatchObject({ ok: false });
  await expect(page.getByRole("status")).toContainText("did not load");
});

test("says when the agent is not published, and can try again", async ({ page, host, visit, fired }) => {
  await visit(PIP);
  await fired("agent:error");
  await expect(page.getByRole("alert")).toContainText('No agent is published with the id "pip"');
  await host.publish([]);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("What shall we do?")).toBeVisible();
});

test("floats as a launcher that loads no 3D until it is opened", async ({ page, host, visit, fired }) => {
  await host.publish([]);
  await visit('<agent-3d agent-id="pip" mode="floating"></agent-3d>');
  await fired("agent:ready");
  expect(host.sent.filter(({ path }) => path.includes("render-worker"))).toEqual([]);
  await page.getByRole("button", { name: "Chat with Pip" }).click();
  await expect(page.getByRole("combobox", { name: "Message" })).toBeFocused();
  await fired("agent:first-frame");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Chat with Pip" })).toBeFocused();
});

test("works beside the poster when it cannot draw", async ({ page, host, visit }) => {
  await host.publish([makeBundle()]);
  host.files.delete([...host.files.keys()].find((path) => path.includes("render-worker")));
  await visit(PIP);
  expect(await toast(page)).toMatchObject({ ok: true });
  await expect(page.locator(".likeness svg")).toBeVisible();
});
