import { expect } from "@playwright/test";
import { makeSkill } from "@/lib/runtime/testing/make-skill";
import { signBundle } from "@/lib/skill/pack-bundle";
import { makeWallet } from "@/lib/skill/testing/make-bundle";
import { test } from "./support/embed/embed-test";

const owner = makeWallet("owner");
const CODE = `export const where = () => (typeof document === "object" ? "page" : "sandbox");
export function orbit(_, { viewer: { scene, THREE, onFrame } }) {
  const moon = new THREE.Mesh(new THREE.SphereGeometry(0.15), new THREE.MeshBasicMaterial({ color: "orange" }));
  moon.position.set(0.6, 1.4, 0);
  scene.add(moon);
  Object.assign(window, { moon, ticks: 0, renders: 0 });
  moon.onAfterRender = () => window.renders++;
  onFrame(() => window.ticks++);
}`;
const asking = (name, code) => makeSkill(name, code, { sandboxPolicy: "trusted-main-thread" });
const perform = (page, tool) => page.locator("agent-3d").evaluate((agent, name) => agent.perform(name), tool);
const where = async (page) => (await perform(page, "where")).data;

test("a trusted skill draws in the scene, and leaves nothing there when uninstalled", async ({ page, site, visit }) => {
  const bundles = [asking("orbiter", CODE), asking("keeper", "export const keep = () => 1;")];
  const skills = await Promise.all(bundles.map(async (files) => site.bundle(await signBundle(files, owner))));
  await visit(`<agent-3d kiosk width="200" height="200" allow-main-thread skill-owner="${owner.address}"
    skills="${skills}"></agent-3d>`);

  expect(await perform(page, "orbit")).toEqual({ ok: true });
  await page.waitForFunction(() => window.ticks > 1 && window.renders > 1);
  await expect(page.locator(".drawn")).toHaveCount(1);

  // The other skill keeps the same scene on the page, and its frames coming.
  const [ticks, parent] = await page.locator("agent-3d").evaluate(async (agent) => {
    const scene = moon.parent;
    agent.uninstallSkill("orbiter");
    const before = window.ticks;
    for (let frame = 0; frame < 3; frame++)
      await new Promise((drawn) => Object.assign(scene, { onAfterRender: drawn }));
    return [window.ticks - before, moon.parent];
  });
  expect([ticks, parent]).toEqual([0, null]);

  const worker = page.waitForEvent("worker", (started) => !started.url().startsWith("blob:null"));
  await page.locator("agent-3d").evaluate((agent) => agent.uninstallSkill("keeper"));
  await worker;
  await expect(page.locator(".drawn")).toHaveCount(1);
});

test("a page's skill follows allow-main-thread and skill-trust", async ({ page, host, site, visit }) => {
  const skill = site.bundle(await signBundle(asking("orbiter", CODE), owner));
  await visit(`<agent-3d style="display:none" skill-owner="${owner.address}" skills="${skill}"></agent-3d>`);
  const set = (...attribute) =>
    page.locator("agent-3d").evaluate((agent, args) => agent.setAttribute(...args), attribute);

  expect(await where(page)).toBe("sandbox");
  expect(host.sent.filter(({ path }) => path.includes("main-thread"))).toEqual([]);
  await set("allow-main-thread", "");
  expect(await where(page)).toBe("page");
  await set("skill-trust", "any");
  expect(await where(page)).toBe("sandbox");
});

test("a locked skill's grant holds on a site, and never on Troupe's own origin", async ({ page, host, visit }) => {
  const published = "/api/v1/agents/pip/published";
  const markup = '<agent-3d style="display:none" agent-id="pip" allow-main-thread></agent-3d>';
  await host.publish([asking("orbiter", CODE)]);
  await visit(markup);
  expect(await where(page)).toBe("sandbox");

  host.files.set(published, host.files.get(published).replace('"mainThread":false', '"mainThread":true'));
  await page.reload();
  expect(await where(page)).toBe("page");

  const preview = new URL("/preview", /src="(.+?)"/.exec(host.script)[1]).href;
  await page.route(preview, (route) => route.fulfill({ contentType: "text/html", body: host.script + markup }));
  await page.goto(preview);
  expect(await where(page)).toBe("sandbox");
});
