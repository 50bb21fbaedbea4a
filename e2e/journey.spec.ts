import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { zipOf } from "@/lib/formats/testing/uploads";
import { openBundle } from "@/lib/skill/open-bundle";
import { addressOf, makeBundle, makeWallet, withChangedByte } from "@/lib/skill/testing/make-bundle";
import { urlSource } from "@/lib/skill/url-source";
import { test } from "./support/app-test";
import { runByForm } from "./support/chat";
import { injectWallet, WALLET_NAME } from "./support/wallet";

test.use({ webgl: true });

const NAME = "wedding-toast";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const said = (page, text) => expect(page.getByRole("log").getByText(text)).toBeVisible();

/** Watches the character's own gesture, which no amount of breathing and blinking would show. */
async function watchCommands(page) {
  await page.addInitScript(() => {
    window.sentToRenderer = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.sentToRenderer.push(JSON.stringify(message));
      return post.call(this, message, ...rest);
    };
  });
}

async function publishAsAuthor(page, folder) {
  const account = makeWallet("journey author");
  const wallet = await injectWallet(page.context(), account);
  await page.goto("/studio");
  await page.getByRole("button", { name: WALLET_NAME }).click();

  await test.step("a zip with mistakes shows them by file and field", async () => {
    const broken = makeBundle({ name: NAME, version: "first" }, { "handlers.js": "export function roast() {}" });
    const zip = { name: "toast.zip", mimeType: "application/zip", buffer: Buffer.from(zipOf(broken, "toast/")) };
    await page.getByLabel("Choose files or a zip").setInputFiles(zip);
    const problems = page.getByRole("list", { name: "Problems" });
    await expect(problems).toContainText(/manifest\.json\s*version\s*must be a version/);
    await expect(problems).toContainText(/handlers\.js\s*toast\s*is a tool in tools\.json, but is not exported/);
    await expect(button(page, "Publish")).toBeDisabled();
  });

  await test.step("the mended folder runs in the preview", async () => {
    await mkdir(folder, { recursive: true });
    for (const [file, bytes] of makeBundle({ name: NAME })) await writeFile(path.join(folder, file), bytes);
    await page.getByLabel("Choose a folder").setInputFiles(folder);
    await expect(page.getByText("No problems found.")).toBeVisible();
    await runByForm(page, "toast", { Guest: "the author" });
    await said(page, "A glass of cider to the author!");
  });

  return test.step("one signature makes a release that verifies at its plain URL", async () => {
    await button(page, "Publish").click();
    await button(page, "Sign and publish").click();
    const uri = await page
      .getByRole("dialog")
      .getByText(/^http.+\/r\//)
      .innerText();
    expect(uri).toBe(new URL(`/r/${addressOf(account)}/${NAME}/1.0.0/`, page.url()).href);
    expect(wallet.signatures).toEqual({ messages: 1, typedData: 1 });
    expect((await openBundle(urlSource(uri, fetch))).signer).toBe(addressOf(account));
    return uri;
  });
}

test("an author publishes a skill, and an owner's agent runs it on another site", async ({
  browser,
  troupe,
  site,
}, info) => {
  const open = async () =>
    (await browser.newContext({ baseURL: troupe.url, permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  const author = await open();
  const uri = await publishAsAuthor(author, info.outputPath("toast"));
  await author.context().close();

  const page = await open();
  await test.step("the owner gets in with one click", async () => {
    await page.goto("/sign-in");
    await page.getByRole("button", { name: "Create a browser wallet" }).click();
    await expect(page.getByRole("button", { name: /Account 0x.*Browser wallet/ })).toBeVisible();
  });

  await test.step("and makes the starter agent their own", async () => {
    await page.goto("/agents");
    await page.getByRole("link", { name: /Pip/ }).click();
    await expect(page.getByRole("list", { name: "Enabled skills" })).toContainText("gestures");
    await page.getByLabel("Name", { exact: true }).fill("Juniper <b>");
    await page.getByLabel("Greeting").fill("Welcome to the feast.");
    await page.getByLabel("Persona").fill("A cheerful host.");
    await page.getByText("Axolotl").click();
    await expect(page.getByRole("img", { name: "Juniper <b> in 3D" })).toHaveAttribute("data-drawn", "true");
    await expect(page.getByRole("status", { name: "Save status" })).toHaveText("Saved");
    await page.reload();
    await expect(page.getByLabel("Persona")).toHaveValue("A cheerful host.");
    await expect(page.getByRole("radio", { name: "Axolotl" })).toBeChecked();
  });

  await test.step("finds the skill blocked, and fixes that in one click", async () => {
    await page.getByRole("link", { name: "Add skills" }).click();
    await page.getByRole("searchbox", { name: "Search skills" }).fill("weddi");
    await expect(page.getByRole("link", { name: /gestures/ })).toBeHidden();
    await page.getByRole("link", { name: NAME }).click();
    await expect(page.getByText("only runs code signed by an owner")).toBeVisible();
    await button(page, "Trust this publisher and enable").click();
    await page.getByRole("link", { name: "Open the builder" }).click();
    await expect(page.getByRole("radio", { name: "Publishers I trust" })).toBeChecked();
  });

  await test.step("runs it in the preview, checked by its schema and traced", async () => {
    await runByForm(page, "toast", {});
    await expect(page.getByRole("log")).toContainText('"guest" is required');
    const result = await page.evaluate(() => window.VIEWER.agent_skills.perform("toast", { guest: "defaults" }));
    expect(result).toEqual({ ok: true, data: { guest: "defaults", drink: "cider" } });

    await page.getByRole("form", { name: "toast" }).getByLabel("Guest").fill("the couple");
    await button(page, "Run").click();
    await said(page, "A glass of cider to the couple!");
    const call = page.getByRole("list", { name: "Tool calls" }).getByRole("group").filter({ hasText: "the couple" });
    await expect(call).toContainText(
      /ctx\.viewer\.playAnimationByHint\("celebrate".*ctx\.speak\("A glass of cider to the couple!"\)/,
    );
    await expect(page.locator("iframe")).toHaveAttribute("sandbox", "allow-scripts");
  });

  const embedded = await test.step("saves the key, publishes, and copies the snippet", async () => {
    await button(page, "Publish").click();
    await expect(button(page, "I have saved my key")).toBeDisabled();
    await button(page, "Download key").click();
    await button(page, "I have saved my key").click();
    await page.getByRole("dialog").getByRole("button", { name: /Copy/ }).click();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    await page.context().close();
    return site.page(snippet);
  });

  async function visit(check) {
    const visitor = await open();
    await watchCommands(visitor);
    await visitor.addInitScript(() => {
      window.heard = [];
      for (const type of ["agent:ready", "agent:first-frame"]) addEventListener(type, () => window.heard.push(type));
    });
    await visitor.goto(embedded);
    await visitor.waitForFunction(() => window.heard.includes("agent:ready"));
    await check(visitor);
    await visitor.context().close();
  }

  await test.step("on another origin the same agent runs the same skill", () =>
    visit(async (visitor) => {
      await visitor.waitForFunction(() => window.heard.includes("agent:first-frame"));
      await expect(visitor.getByText("Welcome to the feast.").first()).toBeVisible();
      await runByForm(visitor, "toast", { Guest: "a visitor" });
      await said(visitor, "A glass of cider to a visitor!");
      expect(await visitor.evaluate(() => window.sentToRenderer.join())).toMatch(/axolotl.*celebrate/);
    }));

  for (const file of ["manifest.json", "signature.json", "SKILL.md", "tools.json", "handlers.js"]) {
    await test.step(`one changed byte in ${file} stops that skill alone`, async () => {
      const hash = createHash("sha256")
        .update(await urlSource(uri, fetch)(file))
        .digest("hex");
      const blob = path.join(troupe.dataDir, "blobs", hash.slice(0, 2), hash);
      const original = new Uint8Array(await readFile(blob));
      await writeFile(blob, withChangedByte(new Map([[file, original]]), file, 20).get(file));
      await visit(async (visitor) => {
        await expect(visitor.getByText(`${NAME} could not be loaded. ${file}: does not match`)).toBeVisible();
        const element = visitor.locator("agent-3d");
        expect(await element.evaluate((agent) => agent.perform("toast", { guest: "x" }))).toMatchObject({ ok: false });
        expect(await element.evaluate((agent) => agent.skills.map(({ name }) => name))).toContain("gestures");
      });
      await writeFile(blob, original);
    });
  }
});
