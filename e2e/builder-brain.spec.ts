import { expect } from "@playwright/test";
import { startMockModel } from "@/lib/server/models/testing/mock-model";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { apiUser } from "./support/api-user";
import { test as appTest } from "./support/app-test";

const test = appTest.extend({
  owner: async ({ context, troupe }, use) => use(await apiUser(context.request, troupe.url)),
  model: async ({ playwright: _ }, use) => {
    const model = await startMockModel();
    await use(model);
    model.close();
  },
});

const KEY = "sk-mock-7d1e5b3a";
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });

async function openBuilder(page, owner, tab = "") {
  await page.goto(`/agents/${owner.agentId}${tab}`);
  await page.waitForFunction(() => window.VIEWER);
}

/** A visitor of a published agent that has the mock model and the toastmaster skill. */
async function newVisitor(owner, model) {
  const agent = `/agents/${owner.agentId}`;
  const endpoint = { provider: "openai", baseUrl: model.baseUrl, model: "mock-1" };
  const { id } = await owner.call("POST", `/workspaces/${owner.workspaceId}/models`, endpoint);
  await owner.call("POST", `/models/${id}/allow-local`);
  await owner.call("POST", `${agent}/skills`, { releaseId: (await owner.publish(makeBundle())).id });
  await owner.call("PATCH", `${agent}/brain`, { visitorMessagesPerMinute: 600 });
  const { skills } = await owner.call("POST", `${agent}/publish`);
  const { token } = await owner.call("POST", `${agent}/chat/visitors`);
  const send = (method, path, data) =>
    owner.request.fetch(`/api/v1${agent}/chat${path}`, { method, data, headers: { authorization: `Bearer ${token}` } });
  async function turn(input, conversationId = undefined) {
    const page = { loaded: skills.map(({ key }) => key), installed: [] };
    const stream = await (await send("POST", "/turns", { conversationId, input, page })).text();
    return [...stream.matchAll(/^data: (.+)$/gm)].map(([, data]) => JSON.parse(data));
  }
  return { send, turn };
}

test("an owner connects a local model, whose key never comes back", async ({ page, owner, model }) => {
  await openBuilder(page, owner);
  await link(page, "Connect a model").click();
  await button(page, "Add a model").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: "Ollama" }).check();
  await expect(dialog.getByLabel("Address")).toHaveValue("http://localhost:11434/v1");
  await dialog.getByLabel("Address").fill(model.baseUrl);
  await dialog.getByLabel("Chat model").fill("mock-1");
  await dialog.getByLabel("API key").fill(KEY);
  await button(dialog, "Save and test").click();

  const card = page.getByRole("listitem", { name: "mock-1" });
  await expect(card).toContainText(`${model.host} is on this machine`);
  expect(model.requests).toEqual([]);
  await button(card, "Allow this local server").click();
  await expect(card).toContainText("mock-1 answered.");

  model.reply({ status: 401 });
  await button(card, "Test connection").click();
  await expect(card.getByRole("alert")).toContainText(/key/i);

  await button(card, "Edit").click();
  await expect(dialog.getByLabel("API key")).toHaveValue("");
  await dialog.getByLabel("Embedding model").fill("mock-embed");
  await button(dialog, "Save and test").click();
  await expect(card).toContainText("mock-1 and mock-embed answered.");
  expect([...new Set(model.requests.map(({ key }) => key))]).toEqual([KEY]);
  expect(await (await page.request.get("/models")).text()).not.toContain(KEY);

  await page.getByRole("link", { name: /^Back to/ }).click();
  await expect(page.getByRole("radio", { name: "mock-1" })).toBeChecked();
  await link(page, "Build").click();
  await expect(page.getByLabel("Persona")).toBeVisible();
  await expect(link(page, "Connect a model")).toBeHidden();

  model.reply({ text: "Hello from the model." });
  await page.getByRole("combobox", { name: "Message" }).fill("Who is there?");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("Hello from the model.");
  await link(page, "Limits").click();
  await expect(button(page, "Save limits")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Hello from the model.");
});

test("the prompt shown is the prompt sent, and a pin keeps a skill in it", async ({ page, owner, model }) => {
  const visitor = await newVisitor(owner, model);
  const prompt = page.getByRole("textbox", { name: "System prompt" });
  const skill = page.getByRole("listitem", { name: "toastmaster" });
  await openBuilder(page, owner, "/brain");
  await expect(skill).toContainText(/In the prompt\d+ tokens, \d+ for its tools/);

  await page.getByLabel("Tokens for skills").fill("0");
  await button(page, "Save budgets").click();
  await expect(skill).toContainText("On demand");
  await expect(prompt).not.toHaveValue(/when someone deserves one/);
  await button(page, "Pin toastmaster").click();
  await expect(skill).toContainText("Pinned");
  await expect(prompt).toHaveValue(/when someone deserves one/);

  await visitor.turn({ type: "message", text: "Hello" });
  await expect(prompt).toHaveValue(model.requests[0].system);
});

test("sites are allowed beside the snippet, and limits are saved", async ({ page, owner }) => {
  await owner.call("POST", `/agents/${owner.agentId}/publish`);
  await openBuilder(page, owner);
  const embed = page.getByRole("region", { name: "Embed" });
  await expect(embed).toContainText("will not answer on your site");
  await embed.getByLabel("Your site's address").fill("not a site");
  await button(embed, "Allow site").click();
  await expect(embed).toContainText('must be like "https://example.com"');
  await embed.getByLabel("Your site's address").fill("Shop.example.com/basket");
  await button(embed, "Allow site").click();
  await expect(embed.getByRole("list", { name: "Allowed sites" })).toHaveText("https://shop.example.com");

  await link(page, "Limits").click();
  await page.getByLabel("Tokens a day").fill("5000");
  await page.getByLabel("Days to keep conversations").fill("7");
  await button(page, "Save limits").click();
  await expect
    .poll(() => owner.call("GET", `/agents/${owner.agentId}/brain`))
    .toMatchObject({ allowedOrigins: ["https://shop.example.com"], dailyTokenCap: 5000, retentionDays: 7 });
});

test("an owner reads a conversation with its tool call and thumb, then deletes it", async ({ page, owner, model }) => {
  const visitor = await newVisitor(owner, model);
  model.reply({ calls: [{ name: "toast", args: { guest: "the cook" } }] }, { text: "Here's to <b>the cook</b>." });
  const asked = await visitor.turn({ type: "message", text: "Toast the cook" });
  const results = [{ id: asked.at(-1).calls[0].id, result: { ok: true, data: { drink: "cider" } } }];
  const answered = await visitor.turn({ type: "results", results }, asked[0].conversationId);
  await visitor.send("PUT", `/messages/${answered.find(({ type }) => type === "message").id}/thumb`, { thumb: "down" });
  for (let index = 0; index < 30; index += 1) await visitor.turn({ type: "message", text: `Hello ${index}` });

  await openBuilder(page, owner);
  await link(page, "Usage").click();
  await expect(
    page
      .getByRole("row", { name: /toastmaster/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("1");
  await expect(page.getByRole("row", { name: /Conversation and built-in tools/ })).toContainText("3,200");

  await link(page, "Conversations").click();
  const listed = page.getByRole("list", { name: "Conversations" }).getByRole("link");
  await expect(listed).toHaveCount(30);
  await link(page, "Older").click();
  await expect(listed).toHaveText([/Toast the cook/]);
  await link(page, "Thumbs up").click();
  await expect(listed).toHaveCount(0);
  await link(page, "Thumbs down").click();
  await listed.click();

  const messages = page.getByRole("list", { name: "Messages" });
  await expect(messages).toContainText("Here's to <b>the cook</b>.Thumbs down");
  await messages.getByText("toastmaster").click();
  await expect(messages.getByText('"guest": "the cook"')).toBeVisible();
  await expect(messages.getByText('"drink": "cider"')).toBeVisible();

  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(listed).toHaveCount(30);
  await expect(link(page, "Older")).toBeHidden();
  await button(page, "Delete all").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("heading", { name: "No conversations" })).toBeVisible();
});
