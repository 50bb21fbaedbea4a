import { expect, test, vi } from "vitest";
import { signBundle } from "@/lib/skill/pack-bundle";
import { addressOf, makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { sameThreadSandbox, startTestAgent } from "./testing/start-test-agent";

const ASKS = { sandboxPolicy: "trusted-main-thread" };
const [owner, partner] = [makeWallet("owner"), makeWallet("partner")];

/** Where the skill that `add` installs has its code run. */
async function placeOf(add, { offered = true } = {}) {
  const open = vi.fn(sameThreadSandbox.open);
  const agent = startTestAgent(offered ? { mainThread: { open } } : {});
  await add(agent);
  expect((await agent.runtime.perform("toast", { guest: "Ada" })).ok).toBe(true);
  const onMainThread = open.mock.calls.length > 0;
  expect(agent.runtime.skills[0].mainThread).toBe(onMainThread);
  return onMainThread ? "main thread" : "sandbox";
}

test.each([
  ["main thread", "it is granted", {}],
  ["sandbox", "it is not granted", { mainThread: false }],
  ["sandbox", "it does not ask", { manifest: {} }],
  ["sandbox", "the host offers nothing else", { offered: false }],
])("a locked skill runs in the %s when %s", async (place, _, { manifest = ASKS, mainThread = true, offered }) => {
  const add = async ({ runtime, entry }) => runtime.setLock([await entry(makeBundle(manifest), { mainThread })]);
  expect(await placeOf(add, { offered })).toBe(place);
});

test.each([
  ["main thread", "an owner signed it", {}],
  ["main thread", "a listed publisher signed it", { policy: "whitelist", signer: partner }],
  ["sandbox", "the policy is any, though an owner signed it", { policy: "any" }],
  ["sandbox", "the page does not allow it", { allowMainThread: false }],
  ["sandbox", "it does not ask", { manifest: {} }],
  ["sandbox", "it is unsigned, in local development", { signer: null }],
])("a page's skill runs in the %s when %s", async (place, _, change) => {
  const { manifest = ASKS, policy = "owned-only", signer = owner, allowMainThread = true } = change;
  const files = signer ? await signBundle(makeBundle(manifest), signer) : makeBundle(manifest);
  const trust = { policy, owners: [addressOf(owner)], whitelist: [addressOf(partner)] };
  const options = { trust, allowMainThread, onDevelopmentInstall() {} };
  const add = ({ runtime, publish }) => runtime.install(publish(files, "http://localhost:3000/toast/"), options);
  expect(await placeOf(add)).toBe(place);
});
