import { expect } from "@playwright/test";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { runByForm } from "./support/chat";
import { test } from "./support/embed/embed-test";
import { send } from "./support/embed/send";
import { officialSkill } from "./support/embed/start-host";
import { WITHOUT_WEBGL } from "./support/embed/without-webgl";

test.use(WITHOUT_WEBGL);

const PIP = '<agent-3d agent-id="pip"></agent-3d>';

const toastWith = (handler, input_schema = { type: "object" }, manifest = {}) =>
  makeBundle(manifest, {
    "tools.json": [{ name: "toast", input_schema }],
    "handlers.js": `export const toast = ${handler};`,
  });

test("a form keeps what was typed through an error, and text stays text", async ({ page, host, visit, fired }) => {
  await host.publish([makeBundle()]);
  await visit(PIP);
  await fired("agent:ready");
  await runByForm(page, "toast", {});
  await expect(page.getByRole("alert")).toContainText("guest");
  await page.getByLabel("Drink").selectOption("tea");
  await page.getByRole("button", { name: "Run" }).click();
  await page.getByLabel("Guest").fill("<b>Ada</b>");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("log")).toContainText("A glass of tea to <b>Ada</b>!");
  await expect(page.getByRole("form", { name: "toast" })).toHaveCount(0);
});

test("a form gives typed values, and leaves out empty ones", async ({ page, host, visit, fired }) => {
  const properties = {
    count: { type: "integer" },
    loud: { type: "boolean" },
    note: { type: "string" },
    guests: { type: "array", items: { type: "string" } },
    venue: { type: "object", properties: { room: { type: "string" } } },
    extra: {},
  };
  await host.publish([toastWith("(args) => JSON.stringify(args)", { type: "object", properties })]);
  await visit(PIP);
  await fired("agent:ready");
  await page.getByRole("button", { name: "Toast" }).click();
  await page.getByLabel("Loud").check();
  await page.getByRole("button", { name: "Add to Guests" }).click();
  await page.keyboard.type("Ada");
  for (const [label, value] of Object.entries({ Count: "0", Room: "Hall", Extra: "[1]" })) {
    await page.getByLabel(label).fill(value);
  }
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.locator(".value")).toHaveText(
    '{"count":0,"loud":true,"guests":["Ada"],"venue":{"room":"Hall"},"extra":[1]}',
  );
});

test("a plain message gets matching tools, and a command with JSON runs", async ({ page, site, visit }) => {
  const skills = ["weather", "unit-converter"].map((name) => site.bundle(officialSkill(name)));
  await visit(`<agent-3d skills="${skills}" skill-trust="any"></agent-3d>`);
  await send(page, "Do I need an umbrella?");
  await expect(page.getByRole("log")).toContainText("no language model");
  await expect(page.getByRole("log").getByRole("group").getByRole("button")).toHaveText(["Get weather"]);
  await send(page, '/convertUnits {"amount":1,"from":"km","to":"m"}');
  await expect(page.getByRole("log")).toContainText("1 km is 1000 m.");
});

test("listen takes a typed answer", async ({ page, host, visit }) => {
  await page.addInitScript(() => {
    window.SpeechRecognition = window.webkitSpeechRecognition = undefined;
  });
  await host.publish([
    toastWith("async (_, ctx) => ({ heard: await ctx.listen() })", undefined, { permissions: { microphone: true } }),
  ]);
  await visit(PIP);
  await send(page, "/toast {}");
  await expect(page.getByPlaceholder("Waiting for your answer")).toBeVisible();
  await send(page, "To absent friends");
  await expect(page.getByRole("definition")).toHaveText("To absent friends");
});

test("a skill with a changed file is named, with the file", async ({ page, host, visit, fired }) => {
  await host.publish([makeBundle()]);
  host.files.set("/r/toastmaster/handlers.js", "export const toast = () => 1;");
  await visit(PIP);
  await fired("agent:error");
  await expect(page.getByRole("status")).toContainText(/toastmaster did not load.*handlers\.js/);
});
