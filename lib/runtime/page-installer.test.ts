import { expect, test, vi } from "vitest";
import { digestOf } from "@/lib/skill/integrity";
import { makeSkill } from "./testing/make-skill";
import { ANYONE, startTestAgent } from "./testing/start-test-agent";

const OWNED = { trust: { policy: "owned-only", owners: [], whitelist: [] } };
const REGISTRY = "https://skills.example/r/0xabc/lib/";

const skill = (name, needs = [], manifest = {}) =>
  makeSkill(name, `export const ${name} = (args, ctx) => args.via ? ctx.call(args.via) : "${name}";`, {
    dependencies: Object.fromEntries(needs.map((other) => [`../${other}/`, "^1.0.0"])),
    ...manifest,
  });

async function publishReleases({ publish, web }, statuses) {
  const versions = [];
  for (const [version, status] of Object.entries(statuses)) {
    const files = skill("lib", [], { version });
    const uri = publish(files, `${REGISTRY}${version}/`);
    versions.push({ version, status, uri, digest: await digestOf(files.get("manifest.json")) });
  }
  web.set(`${REGISTRY}versions.json`, JSON.stringify({ versions }));
}

test("dependencies install first and once, and can be called", async () => {
  const { runtime, publish, seen } = startTestAgent();
  const [top] = [skill("top", ["a", "b"]), skill("a", ["base"]), skill("b", ["base"]), skill("base")].map((files) =>
    publish(files),
  );
  await Promise.all([runtime.install(top, ANYONE), runtime.install(top, ANYONE)]);

  expect(runtime.skills.map(({ name }) => name)).toEqual(["base", "a", "b", "top"]);
  expect(new Set(seen.requests).size).toBe(seen.requests.length);
  expect((await runtime.perform("top", { via: "a" })).data).toBe("a");
  expect(() => runtime.uninstall("base")).toThrow("a depends on base");
});

const chain = (length) => Array.from({ length }, (_, n) => skill(`s${n}`, n + 1 < length ? [`s${n + 1}`] : []));

test.each([
  ["a → b → a", [skill("top", ["a", "b"]), skill("a", ["b"]), skill("b", ["a"])]],
  ["which top depends on", [skill("top", ["a", "absent"]), skill("a")]],
  ["does not satisfy ^1.0.0", [skill("top", ["a"]), skill("a", [], { version: "2.0.0" })]],
  ["needs runtime >=9", [skill("top", ["a"], { requires: { runtime: ">=9" } }), skill("a")]],
  ["deeper than 16", chain(18)],
])("a failed install says %s, and leaves nothing behind", async (cause, bundles) => {
  const { runtime, publish } = startTestAgent();
  const [top] = bundles.map((files) => publish(files));
  await expect(runtime.install(top, ANYONE)).rejects.toThrow(cause);
  expect(runtime.skills).toEqual([]);
});

test("untrusted code is never requested, unless it is an authorless bundle in local development", async () => {
  const { runtime, publish, seen } = startTestAgent();
  const development = { ...OWNED, onDevelopmentInstall: vi.fn() };
  const local = publish(skill("local"), "http://localhost:3000/local/");
  const claimed = publish(skill("claimed", [], { author: "0x1" }), "http://localhost:3000/claimed/");
  await expect(runtime.install(local, OWNED)).rejects.toThrow("is not signed");
  await expect(runtime.install(claimed, development)).rejects.toThrow("is not signed");
  await expect(runtime.install(publish(skill("remote")), development)).rejects.toThrow("is not signed");
  expect(seen.requests.filter((url) => url.endsWith("handlers.js"))).toEqual([]);

  await runtime.install(local, development);
  expect(development.onDevelopmentInstall).toHaveBeenCalledOnce();
});

test("a registry gives its newest active match, and never a revoked release", async () => {
  const agent = startTestAgent();
  await publishReleases(agent, { "1.0.0": "active", "1.1.0": "deprecated", "1.2.0": "yanked", "1.3.0": "revoked" });
  await expect(agent.runtime.install(REGISTRY, { ...ANYONE, version: "1.3.0" })).rejects.toThrow("1.3.0 (revoked)");
  expect((await agent.runtime.install(REGISTRY, { ...ANYONE, version: "^1" })).version).toBe("1.0.0");
});

test("one release is found that meets every range in the graph", async () => {
  const agent = startTestAgent();
  await publishReleases(agent, { "1.1.0": "active", "1.2.0": "active" });
  agent.publish(skill("old", [], { dependencies: { [REGISTRY]: "~1.1.0" } }));
  await agent.runtime.install(
    agent.publish(skill("top", [], { dependencies: { [REGISTRY]: "^1", "../old/": "*" } })),
    ANYONE,
  );
  expect(agent.runtime.skills.filter(({ name }) => name === "lib")).toMatchObject([{ version: "1.1.0" }]);
});

test.each(["ipfs", "ar"])("%s:// fails over to the next gateway", async (scheme) => {
  const { runtime, publish } = startTestAgent({
    gateways: { [scheme]: ["https://down.example/", "https://up.example/"] },
  });
  publish(skill("pinned"), "https://up.example/QmAbC/");
  await runtime.install(`${scheme}://QmAbC`, ANYONE);
  expect((await runtime.perform("pinned")).data).toBe("pinned");
});
