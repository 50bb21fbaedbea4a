import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { zipOf } from "@/lib/formats/testing/uploads";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { apiUser } from "./support/api-user";
import { test as appTest } from "./support/app-test";

const test = appTest.extend({
  owner: async ({ context, troupe }, use) => use(await apiUser(context.request, troupe.url)),
});

/** Opens a page, and keeps its scripts from it until `enter` is done. */
async function beforeHydration(page, url, enter) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/_next/static/**/*.js", (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  await enter();
  release();
}

test("what is typed and picked in the builder before its scripts load is saved", async ({ page, owner }) => {
  await beforeHydration(page, `/agents/${owner.agentId}`, async () => {
    await page.getByLabel("Name", { exact: true }).fill("Early bird");
    await page.getByLabel("Greeting").fill("");
    await page.getByLabel("Persona").fill("Up before the scripts.");
    for (const name of ["Bear", "Axolotl", "Crown"]) await page.getByRole("radio", { name }).check();
  });
  await expect
    .poll(() => owner.call("GET", `/agents/${owner.agentId}`))
    .toMatchObject({
      name: "Early bird",
      greeting: "",
      persona: "Up before the scripts.",
      character: { species: "axolotl", accessory: "crown" },
    });
  await expect(page.getByLabel("Persona")).toHaveValue("Up before the scripts.");
});

test("a zip that is chosen before the scripts load is uploaded once", async ({ page, owner }) => {
  const zip = { name: "toast.zip", mimeType: "application/zip", buffer: Buffer.from(zipOf(makeBundle(), "toast/")) };
  await beforeHydration(page, "/studio", () => page.getByLabel("Choose files or a zip").setInputFiles(zip));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("toastmaster");
  expect((await owner.call("GET", `/workspaces/${owner.workspaceId}/drafts`)).items).toHaveLength(1);
});

test("a search that is typed before the scripts load runs", async ({ page }) => {
  await beforeHydration(page, "/skills", () => page.getByRole("searchbox").fill("gestures"));
  await expect(page).toHaveURL(/\?q=gestures$/);
  await expect(page.getByRole("searchbox")).toHaveValue("gestures");
});

test("a dropped folder is uploaded with its subfolders, and without .git", async ({ page, owner }, info) => {
  const folder = info.outputPath("toast");
  for (const [file, bytes] of makeBundle({}, { "assets/menu.txt": "Cider", ".git/HEAD": "ref" })) {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
    await writeFile(path.join(folder, file), bytes);
  }
  await page.goto(`/agents/${owner.agentId}`);
  await page.waitForFunction(() => window.VIEWER);
  await page.getByRole("link", { name: "Studio", exact: true }).click();
  const zone = page.getByRole("group", { name: "Drop a skill here" });
  await zone.hover();
  const { x, y } = await zone.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", { type, x: x + 40, y: y + 40, data });
  }
  const files = page.getByRole("region", { name: "Files" });
  await expect(files).toContainText("assets/menu.txt");
  await expect(files).not.toContainText("HEAD");
});

test("the marketplace pages through a search, and shows each skill once", async ({ page, owner }) => {
  const names = Array.from({ length: 26 }, (_, index) => `paged-${index}`);
  for (const name of names) await owner.publish(makeBundle({ name, tags: ["quince"] }));
  const shown = page.getByRole("list", { name: "Skills" }).getByRole("heading");
  await page.goto("/skills?q=quince");
  await expect(shown).toHaveCount(24);
  const first = await shown.allInnerTexts();
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(shown).toHaveCount(2);
  expect([...first, ...(await shown.allInnerTexts())].sort()).toEqual(names.sort());
  await expect(page.getByRole("link", { name: "Next page" })).toBeHidden();
  await page.getByRole("link", { name: "First page" }).click();
  await expect(shown).toHaveText(first);
});

test("a listing shows and enables the version that its address names", async ({ page, owner }) => {
  for (const version of ["1.0.0", "2.0.0"]) {
    await owner.publish(makeBundle({ name: "vintage", version, description: `Bottled as ${version}.` }));
  }
  const listing = `/skills/${owner.address}/vintage`;
  await page.goto(`${listing}?version=9.9.9`);
  await expect(page.getByText(/Bottled as/)).toBeHidden();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("vintage");
  await page.goto(listing);
  await expect(page.getByText("Bottled as 2.0.0.")).toBeVisible();
  await page.getByRole("link", { name: /^1\.0\.0/ }).click();
  await expect(page).toHaveURL(/\?version=1\.0\.0$/);
  await expect(page.getByText("Bottled as 1.0.0.")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await page.getByRole("button", { name: "Enable", exact: true }).click();
  await expect(page.getByText(/^Enabled on/)).toBeVisible();
  expect((await owner.call("GET", `/agents/${owner.agentId}`)).skills.at(-1).version).toBe("1.0.0");
  await page.getByRole("link", { name: /^2\.0\.0/ }).click();
  await expect(page.getByText("This replaces version 1.0.0.")).toBeVisible();
});
