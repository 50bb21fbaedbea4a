import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { decode } from "next-auth/jwt";
import { makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { apiUser } from "./support/api-user";
import { test } from "./support/app-test";
import { injectWallet, WALLET_NAME } from "./support/wallet";

const account = (page) => page.getByRole("button", { name: /^Account 0x/ });
const whoAmI = async (page) => (await (await page.request.get("/api/v1/me")).json()).address;

test("signing out ends the sign-in, even for a copy of its cookie", async ({ page, context, troupe }) => {
  const wallet = await injectWallet(context, makeWallet("leaves"));
  await page.goto("/sign-in");
  wallet.declines = true;
  await page.getByRole("button", { name: WALLET_NAME }).click();
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  wallet.declines = false;
  await page.getByRole("button", { name: WALLET_NAME }).click();
  await expect(account(page)).toBeVisible();

  const { name, value, httpOnly } = (await context.cookies()).find((cookie) => cookie.name.endsWith(".session"));
  const secret = (await readFile(path.join(troupe.dataDir, "secret"), "utf8")).trim();
  expect([httpOnly, Object.keys(await decode({ token: value, secret })).sort()]).toEqual([
    true,
    ["exp", "iat", "jti", "sub"],
  ]);
  const withCopy = async () =>
    (await fetch(`${troupe.url}/api/v1/me`, { headers: { cookie: `${name}=${value}` } })).status;
  expect(await withCopy()).toBe(200);

  await account(page).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(account(page)).toBeHidden();
  expect(await withCopy()).toBe(401);
});

test("a browser wallet's key is saved before its first release, and opens the account elsewhere", async ({
  page,
  browser,
  troupe,
}) => {
  await page.goto("/studio");
  await page.getByRole("button", { name: "Create a browser wallet" }).click();
  const files = [...makeBundle()].map(([name, bytes]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(bytes),
  }));
  await page.getByLabel("Choose files or a zip").setInputFiles(files);
  await page.getByRole("button", { name: "Publish", exact: true }).click();

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download key" }).click();
  const saved = await readFile(await (await saving).path(), "utf8");
  await page.getByRole("button", { name: "I have saved my key" }).click();
  await page.getByRole("button", { name: "Sign and publish" }).click();
  await expect(page.getByText("toastmaster 1.0.0 is published")).toBeVisible();
  const address = await whoAmI(page);
  await page.close();

  const elsewhere = await browser.newPage({ baseURL: troupe.url });
  await elsewhere.goto("/sign-in?next=/skills");
  await elsewhere
    .getByText(/Import/)
    .first()
    .click();
  await elsewhere
    .locator("input[type=file]")
    .setInputFiles({ name: "key.txt", mimeType: "text/plain", buffer: Buffer.from(saved) });
  await expect(account(elsewhere)).toBeVisible();
  expect(await whoAmI(elsewhere)).toBe(address);
  await elsewhere.close();
});

test("publishing an agent signs its draft on the way, also with a wallet that insists on a chain", async ({
  page,
  context,
  troupe,
  site,
}) => {
  const owner = await apiUser(context.request, troupe.url);
  const wallet = Object.assign(await injectWallet(context, owner.wallet), { needsChainId: true });
  await owner.call("POST", `/agents/${owner.agentId}/skills`, { draftId: (await owner.upload(makeBundle())).id });

  await page.goto(`/agents/${owner.agentId}`);
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  await page.getByRole("button", { name: "Sign and publish" }).click();
  await expect(page.getByText("Pip is live")).toBeVisible();
  expect(wallet.signatures.typedData).toBe(1);
  expect((await owner.call("GET", `/workspaces/${owner.workspaceId}/releases`)).items).toMatchObject([
    { visibility: "private" },
  ]);

  const { snippet } = await owner.call("GET", `/agents/${owner.agentId}`);
  await context.clearCookies();
  await page.goto(site.page(snippet));
  expect(await page.locator("agent-3d").evaluate((agent) => agent.perform("toast", { guest: "you" }))).toMatchObject({
    ok: true,
  });
});
