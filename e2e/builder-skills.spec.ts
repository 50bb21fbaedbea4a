import { expect } from "@playwright/test";
import { signBundle } from "@/lib/skill/pack-bundle";
import { addressOf, makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { apiUser } from "./support/api-user";
import { test as appTest } from "./support/app-test";
import { startTroupe } from "./support/start-troupe";

const test = appTest.extend({
  troupe: [
    async ({ playwright: _ }, use) => {
      // The server fetches skills from the tests' own sites, which are on loopback.
      const troupe = await startTroupe({ env: { TROUPE_ALLOW_PRIVATE_HOSTS: "127.0.0.1" } });
      await use(troupe);
      await troupe.stop();
    },
    { scope: "worker" },
  ],
  owner: async ({ context, troupe }, use) => use(await apiUser(context.request, troupe.url)),
});

const stranger = makeWallet("a stranger");
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const row = (page, name) =>
  page.getByRole("list", { name: "Enabled skills" }).getByRole("listitem", { name, exact: true });
const perform = (page, tool) => page.evaluate((name) => window.VIEWER.agent_skills.perform(name, { guest: "a" }), tool);
const answering = (code) => ({ "handlers.js": `export async function toast(args, ctx) { return ${code}; }` });
const instructionsOnly = { "handlers.js": undefined, "tools.json": undefined };

async function openBuilder(page, owner) {
  await page.goto(`/agents/${owner.agentId}`);
  await page.waitForFunction(() => window.VIEWER);
}

async function enable(owner, files) {
  await owner.call("POST", `/agents/${owner.agentId}/skills`, { releaseId: (await owner.publish(files)).id });
}

async function review(page, url, range = "") {
  await page.getByLabel("Skill URL").fill(url);
  await page.getByLabel("Version range").fill(range);
  await button(page, "Review").click();
}

test("a skill is added by URL with its dependency, after a review of both", async ({ page, owner, site }) => {
  const cellar = makeBundle({ name: "cellar", permissions: { network: ["cellar.example.com"] } });
  const dependencies = { [site.bundle(await signBundle(cellar, stranger))]: "^1.0.0" };
  const banquet = (description) =>
    makeBundle({ name: "banquet", description, dependencies, provides: {} }, instructionsOnly);
  const url = site.bundle(banquet("First text."), "/banquet/");
  const dialog = page.getByRole("dialog");
  await openBuilder(page, owner);
  await button(page, "Add by URL").click();

  await test.step("a range that it does not meet is named", async () => {
    await review(page, url, "^2.0.0");
    await expect(dialog.getByRole("alert")).toContainText("does not satisfy ^2.0.0");
    await button(dialog, "Back").click();
  });

  await test.step("the dependency is refused before its code is requested, and one click fixes that", async () => {
    await review(page, url, "^1.0.0");
    await expect(dialog).toContainText("cellar is signed by");
    await expect(button(dialog, "Enable")).toBeDisabled();
    expect(site.requested.filter((path) => path.endsWith("handlers.js"))).toEqual([]);
    await button(dialog, "Trust this publisher").click();
    await expect(dialog.getByRole("listitem", { name: "banquet" })).toContainText(/Unsigned.*Digest0x[0-9a-f]{64}/);
    const dependency = dialog.getByRole("listitem", { name: "cellar" });
    await expect(dependency).toContainText("Can contact cellar.example.com");
    await expect(dependency).toContainText(addressOf(stranger));
  });

  await test.step("files that change after the review are not enabled", async () => {
    site.bundle(banquet("Second text."), "/banquet/");
    await button(dialog, "Enable 2 skills").click();
    await expect(dialog.getByRole("alert")).toContainText("has changed since you reviewed it");
    await button(dialog, "Review again").click();
    await expect(dialog).toContainText("Second text.");
    await button(dialog, "Enable 2 skills").click();
  });

  await expect(row(page, "cellar")).toContainText("Needed by banquet");
  await expect(button(page, "Remove cellar")).toBeDisabled();
  await expect(row(page, "banquet").getByRole("link")).toHaveAttribute("href", `${url}manifest.json`);
  await expect.poll(() => perform(page, "toast")).toMatchObject({ ok: true });

  await test.step("Undo brings both back no wider than they were", async () => {
    await button(page, "Adjust cellar").click();
    await dialog.getByLabel("Can contact cellar.example.com").uncheck();
    await button(dialog, "Save").click();
    await button(page, "Remove banquet").click();
    await expect(row(page, "cellar")).toBeHidden();
    await button(page, "Undo").click();
    await expect(row(page, "cellar")).toContainText(/Narrowed.*Reaches nothing outside the agent/);
    await expect(button(page, "Undo")).toBeHidden();
  });

  await test.step("a blocked dependency blocks the skill that needs it", async () => {
    await page.getByRole("radio", { name: "Only mine" }).check();
    await expect(row(page, "banquet")).toContainText("banquet needs cellar, which is blocked.");
    await button(row(page, "cellar"), "Trust this publisher").click();
    await expect(row(page, "banquet")).not.toContainText("Blocked");
  });

  await test.step("Undo asks for a review when the address now serves other files", async () => {
    site.bundle(banquet("Third text."), "/banquet/");
    await button(page, "Remove banquet").click();
    await button(page, "Undo").click();
    await expect(dialog).toContainText("Third text.");
    await button(dialog, "Cancel").click();
    await expect(row(page, "banquet")).toBeHidden();
  });
});

test("unsigned code that declares nothing is allowed, narrowed and configured", async ({ page, owner, site }) => {
  const manifest = { permissions: undefined, config: { units: "metric", days: 3 } };
  const listen = "await ctx.listen().catch((error) => error.message)";
  const files = makeBundle(manifest, answering(`{ config: ctx.skillConfig, heard: ${listen} }`));
  const dialog = page.getByRole("dialog");
  await openBuilder(page, owner);
  await button(page, "Add by URL").click();
  await review(page, site.bundle(files));
  await button(dialog, "Allow code from anyone").click();
  await expect(dialog).toContainText("Its manifest lists no permissions");
  await button(dialog, "Enable").click();

  await button(page, "Narrow them").click();
  await dialog.getByLabel("microphone").uncheck();
  await dialog.getByLabel("any public website").uncheck();
  await dialog.getByLabel("Only these hosts").fill("https://api.example.com/");
  await expect(dialog).toContainText("is not a host such as api.example.com");
  await expect(button(dialog, "Save")).toBeDisabled();
  await dialog.getByLabel("Only these hosts").fill("api.example.com");
  await dialog.getByLabel("days", { exact: true }).fill("three");
  await expect(button(dialog, "Save")).toBeDisabled();
  await button(dialog, "Reset days").click();
  await dialog.getByLabel("units", { exact: true }).fill("imperial");
  await button(dialog, "Save").click();

  await expect(row(page, "toastmaster")).toContainText("Can contact api.example.com");
  const { permissions, config } = (await owner.call("GET", `/agents/${owner.agentId}`)).skills.at(-1);
  expect(permissions).toMatchObject({ network: ["api.example.com"], microphone: false, llm: true, call: ["*"] });
  expect(config).toEqual({ units: "imperial" });
  await expect
    .poll(async () => (await perform(page, "toast")).data)
    .toEqual({ config: { units: "imperial", days: 3 }, heard: expect.stringMatching(/permission/) });
});

test("two tools of one name show the name that each answers to", async ({ page, owner }) => {
  for (const name of ["early", "late"]) await enable(owner, makeBundle({ name }, answering(`"${name}"`)));
  await openBuilder(page, owner);
  await expect(row(page, "early")).toContainText("toast is also a tool of late. This one is called as toast.");
  await expect(row(page, "late")).toContainText("toast is also a tool of early. This one is called as late__toast.");
  expect(await perform(page, "toast")).toEqual({ ok: true, data: "early" });
  expect(await perform(page, "late__toast")).toEqual({ ok: true, data: "late" });
  await button(page, "Remove early").click();
  await expect(row(page, "late")).not.toContainText("also a tool of");
});

test("full control is granted only after a confirmation, and can be taken back", async ({ page, owner }) => {
  await enable(owner, makeBundle({ sandboxPolicy: "trusted-main-thread" }));
  const granted = async () => (await owner.call("GET", `/agents/${owner.agentId}`)).skills.at(-1).mainThread;
  await openBuilder(page, owner);
  await button(page, "Grant full control…").click();
  const dialog = page.getByRole("dialog", { name: "Give toastmaster full control of your site?" });
  await expect(dialog).toBeVisible();
  expect(await granted()).toBe(false);
  await button(dialog, "Grant full control").click();
  await expect(row(page, "toastmaster")).toContainText("Has full control of your site");
  expect(await granted()).toBe(true);
  await button(page, "Take back full control").click();
  await expect.poll(granted).toBe(false);
});

test("a draft and a release with a dependency are reviewed before they are enabled", async ({ page, owner }) => {
  const { uri } = await owner.publish(makeBundle({ name: "cellar" }));
  const needing = (name) => makeBundle({ name, dependencies: { [uri]: "*" } });
  await page.goto(`/studio/${(await owner.upload(needing("picnic"))).id}`);
  await page.waitForFunction(() => window.VIEWER);
  await button(page, "Add to agent").click();
  await button(page, "Enable 2 skills").click();
  await expect(page.getByText(/^Enabled on/)).toBeVisible();

  await owner.publish(needing("supper"));
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Skills" }).click();
  await page.getByRole("link", { name: "supper" }).click();
  await button(page, "Review and enable").click();
  await button(page.getByRole("dialog"), "Enable").click();
  await page.getByRole("link", { name: "Open the builder" }).click();
  await expect(row(page, "cellar")).toContainText("Needed by picnic and supper");
  await row(page, "cellar").getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("cellar");
});
