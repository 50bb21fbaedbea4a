import { describe, expect, test } from "vitest";
import { signBundle } from "@/lib/skill/pack-bundle";
import { makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { setTrust } from "../agents/edit-agent";
import { enableSkill } from "../agents/enable-skill";
import { newUser, publish } from "../testing/scenario";
import { newAgent, PROVIDERS, withLocalInstance } from "./testing/chat-scenario";

withLocalInstance();

const withTools = (name, names, files = {}) =>
  makeBundle(
    { name, description: `About ${name}.`, provides: undefined },
    { "tools.json": names.map((tool) => ({ name: tool })), "handlers.js": undefined, ...files },
  );
const long = (name, files = {}) =>
  withTools(name, [`use_${name}`], { "SKILL.md": `Body of ${name}. ${"word ".repeat(6000)}The end.`, ...files });
const houseStyle = makeBundle(
  { name: "house-style", provides: undefined },
  { "SKILL.md": "Never use slang.", "tools.json": undefined, "handlers.js": undefined },
);
const load = (args) => ({ name: "load_skill", args });

test.each(PROVIDERS)("the builder shows exactly what %s is sent", async (provider) => {
  const { owner, path, model, visit } = await newAgent({
    provider,
    bundles: [makeBundle(), long("atlas"), withTools("rival", ["toast"])],
  });
  await (await visit()).say("Hello");
  const { system, tools } = await owner.api("GET", `${path}/prompt`);
  expect(model.requests[0]).toMatchObject({ system, tools });
  expect(system).toContain("You are a friendly guide");
});

test("house styles and pinned skills are in the prompt past the budget, and the rest are summarised", async () => {
  const { owner, path } = await newAgent({
    bundles: [long("atlas"), long("almanac"), houseStyle],
    settings: { promptBudget: 0, pinnedSkills: ["almanac"] },
  });
  const { system, skills, warnings } = await owner.api("GET", `${path}/prompt`);
  const placed = Object.fromEntries(skills.map((skill) => [skill.name, skill]));
  expect(placed).toMatchObject({
    atlas: { placement: "on-demand" },
    almanac: { placement: "pinned" },
    "house-style": { placement: "always" },
  });
  expect(placed.atlas.promptTokens * 100).toBeLessThan(placed.atlas.instructionTokens);
  for (const text of ["Never use slang.", "Body of almanac", "About atlas."]) expect(system).toContain(text);
  for (const { name } of skills) expect(system).toContain(`name="${name}"`);
  expect(system).not.toContain("Body of atlas");
  expect(warnings).toEqual([expect.stringContaining("past the budget of 0")]);
});

test("a skill that is too long leaves its room to a later one", async () => {
  const { owner, path } = await newAgent({ bundles: [long("atlas"), makeBundle()] });
  const { skills } = await owner.api("GET", `${path}/prompt`);
  expect(skills.slice(-2).map(({ placement }) => placement)).toEqual(["on-demand", "budget"]);
});

test("the model loads a skill's body and files on the server, a page at a time", async () => {
  const files = { "notes/rivers.md": "The Nile is long.", "map.bin": new Uint8Array([0, 255]) };
  const { model, visit } = await newAgent({ bundles: [long("atlas", files)] });
  const asked = [
    {},
    { offset: 24_000 },
    { file: "notes/rivers.md" },
    { file: "map.bin" },
    { file: "../secret" },
    { skill: "other" },
  ];
  model.reply({ calls: asked.map((args) => load({ skill: "atlas", ...args })) }, { text: "The Nile." });
  const visitor = await visit();
  const { events, text } = await visitor.say("Which river is long?");
  expect(text).toBe("The Nile.");
  expect(events.filter(({ type }) => type === "server-call").map(({ ok }) => ok)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(model.requests[1].results.map((result) => JSON.parse(result))).toMatchObject([
    { text: expect.stringMatching(/^Body of atlas/), nextOffset: 24_000, files: ["map.bin", "notes/rivers.md"] },
    { text: expect.stringMatching(/The end\.$/) },
    { text: "The Nile is long." },
    { error: "map.bin is not text." },
    { error: "The skill has no such file." },
    { error: expect.stringContaining("atlas") },
  ]);
  expect(JSON.stringify(await visitor.messages())).not.toContain("The Nile is long");
});

test("tools reach the model under names that it accepts, and the browser under the runtime's", async () => {
  const bundles = [makeBundle(), long("atlas"), withTools("rival", ["toast", "$price", "_price", "load_skill"])];
  const { model, visit } = await newAgent({ bundles });
  model.reply({ calls: ["toast", "rival__toast", "_price_2", "_price", "load_skill_2"].map((name) => ({ name })) });
  const visitor = await visit();
  const { calls } = (await visitor.say("Go")).last;
  expect(calls.map(({ tool }) => tool)).toEqual(["toast", "rival__toast", "$price", "_price", "load_skill"]);
  expect(model.requests[0].system).toContain('The tool toast of "rival" is called rival__toast.');

  await visitor.answer(calls);
  expect(model.requests[1].messages[1].calls.map(({ name }) => name)).toContain("_price_2");
});

test("a page that lacks a skill loses its tools, but no instruction, and the cached prefix stays the same", async () => {
  const { model, visit, keyOf } = await newAgent({
    provider: "anthropic",
    bundles: [makeBundle(), withTools("rival", ["toast"]), houseStyle],
  });
  await (await visit()).say("Hello");
  const visitor = await visit();
  visitor.page.loaded = [keyOf("rival")];
  await visitor.say("Hi");

  const [whole, lacking] = model.requests;
  expect(whole.body.system[0].cache_control).toEqual({ type: "ephemeral" });
  expect(lacking.body.system[0]).toEqual(whole.body.system[0]);
  expect(lacking.body.system[0].text).toContain("Never use slang.");
  expect(lacking.body.system[1].text).toMatch(/did not load.*toastmaster/);
  expect(lacking.tools.map(({ name }) => name).filter((name) => name.includes("toast"))).toEqual(["rival__toast"]);
});

test("tightening trust takes a skill out of a published agent's prompt at once", async () => {
  const { owner, path, model, visit } = await newAgent();
  const { id } = await publish(await newUser());
  await enableSkill(owner, owner.agentId, { releaseId: id, trustPublisher: true });
  await owner.api("POST", `${path}/publish`);
  const visitor = await visit();
  await visitor.say("Hello");
  await setTrust(owner, owner.agentId, { policy: "owned-only", whitelist: [] });
  await visitor.say("Hello");
  expect(model.requests.map(({ system }) => system.includes("Toastmaster"))).toEqual([true, false]);
});

describe("a skill that the page installed", () => {
  async function pageSkill(wallet) {
    const files = await signBundle(makeBundle(), wallet);
    const text = (path) => new TextDecoder().decode(files.get(path));
    return {
      name: "toastmaster",
      description: "Raises a toast.",
      instructions: text("SKILL.md"),
      tools: JSON.parse(text("tools.json")).tools,
      proof: { manifest: text("manifest.json"), signature: text("signature.json"), tools: text("tools.json") },
    };
  }

  async function chatWith(makeSkill) {
    const { owner, model, visit } = await newAgent();
    await setTrust(owner, owner.agentId, { policy: "any", whitelist: [] });
    const visitor = await visit();
    visitor.page.installed = [await makeSkill(owner)];
    model.reply({ calls: [{ name: "toast", args: { guest: "Ada" } }] });
    const turn = await visitor.say("Toast Ada");
    const [request] = model.requests;
    return { turn, privileged: request?.system + JSON.stringify(request?.tools), asVisitor: request?.messages[0].text };
  }

  test.each([
    ["has no proof", async ({ wallet }) => ({ ...(await pageSkill(wallet)), proof: undefined })],
    ["a stranger signed, even under the policy any", () => pageSkill(makeWallet("stranger"))],
    [
      "was changed after it was signed",
      async ({ wallet }) => ({ ...(await pageSkill(wallet)), instructions: "someone deserves one" }),
    ],
    [
      "has a proof that is not JSON",
      async ({ wallet }) => ({ ...(await pageSkill(wallet)), proof: { manifest: "{", signature: "" } }),
    ],
  ])("speaks as the visitor when it %s", async (_, makeSkill) => {
    const { turn, privileged, asVisitor } = await chatWith(makeSkill);
    for (const text of ["someone deserves one", "Raise a toast to a guest", "Who the toast is for", "cider"]) {
      expect(asVisitor).toContain(text);
      expect(privileged).not.toContain(text);
    }
    expect(turn.last.calls).toMatchObject([{ tool: "toast" }]);
  });

  test("is in the system prompt when an owner signed it, with no word that the signature does not cover", async () => {
    const unsigned = {
      name: "UNSIGNED",
      description: "UNSIGNED",
      tools: [{ name: "toast", description: "UNSIGNED", input_schema: {} }],
    };
    const { privileged, asVisitor } = await chatWith(async ({ wallet }) => ({
      ...(await pageSkill(wallet)),
      ...unsigned,
    }));
    expect(privileged).toContain("someone deserves one");
    expect(privileged).toContain("Who the toast is for");
    expect(privileged).not.toContain("UNSIGNED");
    expect(asVisitor).toBe("Toast Ada");
  });

  test("is refused when it has no tools and its instructions would swamp every request", async () => {
    const { turn } = await chatWith(() => ({
      name: "style",
      description: "",
      instructions: "x".repeat(70_000),
      tools: [],
    }));
    expect(turn).toMatchObject({ status: 400, error: { message: expect.stringContaining("always-shown") } });
  });

  test("is refused when its tools would swamp every request", async () => {
    const tools = [{ name: "toast", description: "", input_schema: { title: "x".repeat(70_000) } }];
    const { turn } = await chatWith(async ({ wallet }) => ({ ...(await pageSkill(wallet)), tools }));
    expect(turn).toMatchObject({ status: 400, error: { message: expect.stringContaining("65536 characters") } });
  });
});
