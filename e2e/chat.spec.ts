import { expect } from "@playwright/test";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { signInOverHttp } from "./support/api-user";
import { test } from "./support/embed/brain-test";
import { send } from "./support/embed/send";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const toastWith = (code, permissions = {}) => makeBundle({ permissions }, { "handlers.js": code });
const toastTo = (guest) => ({ name: "toast", args: { guest } });

test("a message streams, two tools run side by side, and the turn resumes", async ({ page, embed, model }) => {
  // Neither call ends until both have begun.
  const meeting = toastWith(`const waiting = [];
    export const toast = ({ guest }) => new Promise((resolve) => {
      if (waiting.push(() => resolve({ toasted: guest })) === 2) for (const release of waiting) release();
    });`);
  let finish = () => {};
  const hold = new Promise((resolve) => {
    finish = resolve;
  });
  model.reply({ text: "Raising two glasses.", calls: ["Ada", "Bo"].map(toastTo), hold }, { text: "Both **toasted**." });
  await embed({ bundles: [meeting] });
  await send(page, "Toast Ada and Bo");
  const log = page.getByRole("log");
  await expect(log).toContainText("Raising two glasses.");
  await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
  finish();
  await expect(log.locator("strong")).toHaveText("toasted");
  await expect(log.getByRole("definition")).toHaveText(["Ada", "Bo"]);
  expect(JSON.stringify(model.requests[1].results)).toMatch(/toasted.*Ada.*toasted.*Bo/);
});

test("an answer is Markdown that loads nothing and runs nothing", async ({ page, site, embed, model }) => {
  const text = [
    "## Plan\n1. Pour `tea` &amp; stir\n2. Read [the menu](https://menu.example/)",
    "| Guest | Drink |\n|---|---|\n| Ada | *Tea* |",
    `![A glass](${site.url}/glass.png) [run](javascript:void(0)) <img src="${site.url}/cup.png">`,
  ];
  model.reply({ text: text.join("\n\n") });
  await embed();
  await send(page, "Plan it");
  const log = page.getByRole("log");
  await expect(log.getByRole("listitem")).toHaveText(["Pour tea & stir", "Read the menu"]);
  await expect(log.getByRole("cell")).toHaveText(["Ada", "Tea"]);
  await expect(log.getByRole("link")).toHaveText(["the menu", "A glass"]);
  await expect(log).toContainText("<img src=");
  expect(site.requested.filter((path) => path.endsWith(".png"))).toEqual([]);
});

test("a skill asks the model through ctx.llm", async ({ page, embed, model }) => {
  const code = `export const toast = async ({ guest }, ctx) => ({ line: await ctx.llm.complete("Toast " + guest) });`;
  model.reply({ text: "To Ada, and her engines!" });
  await embed({ bundles: [toastWith(code, { llm: true })] });
  await send(page, '/toast {"guest":"Ada"}');
  await expect(page.getByRole("log")).toContainText("To Ada, and her engines!");
  expect(model.requests[0].body.messages).toEqual([{ role: "user", content: "Toast Ada" }]);
});

test("Stop hangs up on the model, and Retry answers in its place", async ({ page, embed, model }) => {
  model.reply({ text: "Once upon", hold: new Promise(() => {}) }, { text: "The end." });
  await embed();
  await send(page, "Tell a story");
  const log = page.getByRole("log");
  await expect(log).toContainText("Once upon");
  await press(page, "Stop");
  await expect(log).toContainText("Stopped.");
  await model.requests[0].closed;
  await press(page, "Retry");
  await expect(log).toHaveText("Tell a storyThe end.");
});

test("a reload restores the conversation and memory, and the visitor clears both", async ({ page, embed, model }) => {
  const code = `export const toast = ({ guest }, ctx) => void ctx.memory.write("lastGuest", guest);`;
  model.reply({ calls: [toastTo("Ada")] }, { text: "Cheers." });
  await embed({ bundles: [toastWith(code)] });
  await send(page, "Toast her");
  await Promise.all([page.waitForResponse(/thumb$/), press(page, "Good answer")]);
  await page.reload();
  const log = page.getByRole("log");
  await expect(log).toHaveText("Toast her/toastDoneCheers.");
  await expect(page.getByRole("button", { name: "Good answer" })).toHaveAttribute("aria-pressed", "true");

  await press(page, "Memory");
  const memory = page.getByRole("region", { name: "Memory" });
  await expect(memory).toContainText("toastmasterLast guestAda");
  for (const name of ["Clear memory", "Forget it all?", "Clear conversation"]) await press(page, name);
  await expect(memory).toContainText("Nothing yet.");
  await press(page, "Erase it for good?");
  await expect(log).toBeHidden();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([expect.stringMatching(/:token$/)]);
});

test("with no model, a message opens the right form", async ({ page, embed }) => {
  await embed({ bundles: [makeBundle()], hasModel: false });
  await send(page, "Raise a toast");
  await expect(page.getByRole("log")).toContainText("no language model");
  await page.getByRole("form", { name: "toast" }).getByLabel("Guest").fill("Ada");
  await press(page, "Run");
  await expect(page.getByRole("log")).toContainText("A glass of cider to Ada!");
});

test("the builder's preview talks to the working copy, and resumes", async ({ page, troupe, owner }) => {
  await signInOverHttp(page.request, troupe.url, owner.wallet);
  await page.goto(`/agents/${owner.agentId}`);
  await send(page, "Good morning");
  await expect(page.getByRole("button", { name: "Good answer" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("log")).toContainText(/Good morning.*no language model/);
});
