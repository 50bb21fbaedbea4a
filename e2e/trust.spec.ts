import { expect } from "@playwright/test";
import { packBundle, signBundle, withSignature } from "@/lib/skill/pack-bundle";
import { releaseTypedData } from "@/lib/skill/release-typed-data";
import { addressOf, makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { apiUser } from "./support/api-user";
import { test } from "./support/app-test";

const [friend, stranger] = ["friend", "stranger"].map(makeWallet);

for (const [policy, accepted] of [
  ["owned-only", ["owner"]],
  ["whitelist", ["owner", "friend"]],
  ["any", ["owner", "friend", "stranger", "claimed"]],
]) {
  test(`under ${policy} a page installs code from ${accepted.join(", ")}, and requests no other's`, async ({
    page,
    request,
    troupe,
    site,
  }) => {
    const owner = await apiUser(request, troupe.url);
    await owner.call("PUT", `/agents/${owner.agentId}/trust`, { policy, whitelist: [addressOf(friend)] });
    const { snippet } = await owner.call("POST", `/agents/${owner.agentId}/publish`);

    const packed = await packBundle(makeBundle({ name: "forged" }), owner.address);
    const bundles = {
      owner: await signBundle(makeBundle({ name: "owner" }), owner.wallet),
      friend: await signBundle(makeBundle({ name: "friend" }), friend),
      stranger: await signBundle(makeBundle({ name: "stranger" }), stranger),
      claimed: makeBundle({ name: "claimed", author: owner.address }),
      forged: withSignature(packed.files, await stranger.signTypedData(releaseTypedData(packed.message))),
    };

    await page.goto(site.page(snippet));
    for (const [name, files] of Object.entries(bundles)) {
      const install = (agent, uri) =>
        agent.installSkill(uri).then(
          () => "installed",
          (error) => error.message,
        );
      const outcome = await page.locator("agent-3d").evaluate(install, site.bundle(files, `/${name}/`));
      const refusal = name === "forged" ? /signature\.json/ : /only runs code signed by an owner/;
      expect(outcome, name).toMatch(accepted.includes(name) ? /^installed$/ : refusal);
      expect(site.requested.includes(`/${name}/handlers.js`), name).toBe(accepted.includes(name));
    }
  });
}

test("tightening the policy stops a skill in the preview and on a page that is already open", async ({
  page,
  context,
  request,
  troupe,
  site,
}) => {
  const [owner, author] = [await apiUser(context.request, troupe.url), await apiUser(request, troupe.url)];
  const { id: releaseId } = await author.publish(makeBundle());
  await owner.call("POST", `/agents/${owner.agentId}/skills`, { releaseId, trustPublisher: true });
  const { snippet } = await owner.call("POST", `/agents/${owner.agentId}/publish`);

  const visitor = await (await context.browser().newContext()).newPage();
  await visitor.clock.install();
  await visitor.goto(site.page(snippet));
  const names = () => visitor.locator("agent-3d").evaluate((agent) => agent.skills.map(({ name }) => name));
  await expect.poll(names).toContain("toastmaster");

  await page.goto(`/agents/${owner.agentId}`);
  const runs = () =>
    page.evaluate(async () => (await window.VIEWER?.agent_skills.perform("toast", { guest: "a" }))?.ok);
  await expect.poll(runs).toBe(true);
  await page.getByText("Only mine").click();
  const row = page.getByRole("listitem", { name: "toastmaster" });
  await expect(row).toContainText("only runs code signed by an owner");
  await expect.poll(runs).toBe(false);

  await visitor.clock.fastForward(60_000);
  await expect.poll(names, { timeout: 15_000 }).not.toContain("toastmaster");
  await visitor.context().close();

  await row.getByRole("button", { name: "Trust this publisher" }).click();
  await expect.poll(runs).toBe(true);
});
