import { expect } from "@playwright/test";
import { makeSkill } from "@/lib/runtime/testing/make-skill";
import { signBundle } from "@/lib/skill/pack-bundle";
import { makeBundle, makeWallet, toFiles } from "@/lib/skill/testing/make-bundle";
import { test } from "./support/embed/embed-test";
import { WITHOUT_WEBGL } from "./support/embed/without-webgl";
import { startMock } from "./support/sandbox/start-mock";

test.use(WITHOUT_WEBGL);

const owner = makeWallet("owner");
const perform = (page, ...call) => page.locator("agent-3d").evaluate((agent, args) => agent.perform(...args), call);

test("a manifest names the agent, its owner and its skills", async ({ page, site, visit }) => {
  const keeper = makeSkill("keeper", 'export const keep = (_, ctx) => ctx.memory.write("kept", 7);');
  site.bundle(await signBundle(keeper, owner), "/agents/keeper/");
  site.bundle(await signBundle(makeBundle(), owner), "/agents/toast/");
  const skills = [
    { uri: "../keeper/", version: "^1.0.0" },
    { uri: "../toast/", version: "^2.0.0" },
  ];
  const manifest = { spec: "agent-manifest/0.2", id: { owner: owner.address }, name: "Juno", skills };
  site.bundle(toFiles({ "agent.json": manifest }), "/agents/juno/");
  await visit('<agent-3d src="/agents/juno/agent.json" agent-id="outranked"></agent-3d>');

  expect(await perform(page, "keep")).toEqual({ ok: true });
  await expect(page.getByRole("status")).toContainText("did not load");
  const element = page.locator("agent-3d");
  expect(await element.evaluate((agent) => [agent.manifest.name, agent.skills.length])).toEqual(["Juno", 1]);
  const remembered = await element.evaluate((agent) => agent.memory.list());
  expect(Object.values(remembered)).toMatchObject([{ values: { kept: 7 } }]);
});

test("a manifest that is not valid is reported with its field", async ({ page, site, visit }) => {
  await visit(`<agent-3d manifest="${site.bundle(toFiles({ "a.json": { skills: "all" } }))}a.json"></agent-3d>`);
  await expect(page.getByRole("alert")).toContainText(/a\.json.*skills.*must be a list/);
});

test("the page's gateways serve a manifest and its skills", async ({ page, site, visit }) => {
  site.bundle(toFiles({ "manifest.json": { skills: [{ uri: "./toast/" }] } }), "/ipfs/QmAgent/");
  site.bundle(makeBundle(), "/ipfs/QmAgent/toast/");
  site.bundle(makeSkill("lasting", "export const last = () => 1;"), "/arweave/Tx1/");
  await visit(`<meta name="agent-3d-gateways" content="${site.url}/empty/ipfs/, ${site.url}/ipfs/, ${site.url}/arweave/">
    <agent-3d manifest="ipfs://QmAgent" skills="ar://Tx1/" skill-trust="any"></agent-3d>`);

  expect(await perform(page, "toast", { guest: "Ada" })).toMatchObject({ ok: true });
  expect(await perform(page, "last")).toEqual({ ok: true, data: 1 });
});

const FORECAST = `export async function forecast({ town }, ctx) {
  const { api, units } = ctx.skillConfig;
  const answer = await ctx.fetch(api + "?" + new URLSearchParams({ town, units }));
  if (!answer.ok) return { ok: false, error: "The forecast answered " + answer.status };
  const { reading } = await answer.json();
  await ctx.speak(town + " has " + reading);
  ctx.memory.note("forecast", { town });
  return { ok: true, data: reading, sentiment: 0.3 };
}`;

for (const [units, reading] of Object.entries({ metric: "20°C", imperial: "68°F" })) {
  test(`a forecast skill speaks in ${units} units, and fails with its API`, async ({ page, site, visit }) => {
    const api = await startMock();
    api.serve("/now", JSON.stringify({ reading }));
    const settings = { config: { api: `${api.origin}/now`, units }, permissions: { network: [api.host] } };
    await visit(`<agent-3d skills="${site.bundle(makeSkill("forecast", FORECAST, settings))}"></agent-3d>`);

    expect(await perform(page, "forecast", { town: "Oslo" })).toEqual({ ok: true, data: reading, sentiment: 0.3 });
    expect(api.requests.map(({ url }) => url)).toEqual([`/now?town=Oslo&units=${units}`]);
    await expect(page.getByRole("log")).toContainText(`Oslo has ${reading}`);

    api.routes.set("/now", (_, response) => response.writeHead(503).end());
    expect(await perform(page, "forecast", { town: "Oslo" })).toEqual({
      ok: false,
      error: "The forecast answered 503",
    });
    api.close();
    expect((await perform(page, "forecast", { town: "Oslo" })).error).toContain(`${api.host} could not be reached`);
  });
}
