import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, it } from "vitest";
import { openLockedBundle } from "@/lib/skill/lock";
import { signBundle } from "@/lib/skill/pack-bundle";
import { NO_PERMISSIONS } from "@/lib/skill/permissions";
import { makeBundle, withChangedByte } from "@/lib/skill/testing/make-bundle";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { newMember, newUser, publish, withSeededInstance } from "../testing/scenario";
import { setTrust } from "./edit-agent";
import { adjustSkill, disableSkill } from "./edit-skill";
import { enableSkill } from "./enable-skill";
import { readAgentFile } from "./published-agent";
import { getAgent } from "./read-agents";
import { reviewSkill } from "./review-skill";

const [hosted, requested] = [new Map(), []];
const server = createServer(({ url }, response) => {
  requested.push(origin + url);
  const bytes = hosted.get(origin + url);
  response.writeHead(bytes ? 200 : 404).end(bytes);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
afterAll(() => server.close());
withSeededInstance({ TROUPE_ALLOW_PRIVATE_HOSTS: new URL(origin).host });

function host(files, url = `${origin}/${newId()}/`) {
  for (const [path, bytes] of files) hosted.set(url + path, bytes);
  return url;
}

async function add(owner, source) {
  const { seal, refusal } = await reviewSkill(owner, owner.agentId, source);
  expect(refusal).toBeNull();
  return enableSkill(owner, owner.agentId, { ...source, seal });
}

async function ownerWith(policy, whitelist = []) {
  const owner = await newUser();
  await setTrust(owner, owner.agentId, { policy, whitelist });
  return owner;
}

const added = ({ skills }) => skills.filter(({ official }) => !official);
const addedBy = async (owner) => added(await getAgent(owner, owner.agentId));
const registryUri = (author, name) => `${instance().url}/r/${author.address}/${name}/`;

describe("by URL", () => {
  it("locks a copy, with the assets that its code names, so that a change at the URL never runs", async () => {
    const owner = await ownerWith("any");
    const code = 'export const toast = (_, ctx) => ctx.loadJSON("./assets/menu.json");';
    const url = host(makeBundle({}, { "handlers.js": code, "assets/menu.json": "[1]" }));
    const lock = (await add(owner, { url })).preview.skills.at(-1);
    host(makeBundle({}, { "handlers.js": "changed" }), url);

    const source = async (path) => (await readAgentFile(owner, owner.agentId, lock.uri.split("/").at(-2), path)).bytes;
    const bundle = await openLockedBundle(source, lock);
    expect([lock.key, bundle.code, new TextDecoder().decode(await bundle.read("assets/menu.json"))]).toEqual([
      url,
      code,
      "[1]",
    ]);
    expect(added(await add(owner, { url }))).toHaveLength(1);
  });

  it("enables only what was reviewed", async () => {
    const owner = await ownerWith("any");
    const url = host(makeBundle());
    const { seal } = await reviewSkill(owner, owner.agentId, { url });
    await expect(enableSkill(owner, owner.agentId, { url })).rejects.toThrow("Review this skill");
    host(makeBundle({}, { "handlers.js": "export const toast = () => 2;" }), url);
    await expect(enableSkill(owner, owner.agentId, { url, seal })).rejects.toThrow("changed since you reviewed");
  });

  it("refuses a forged author before the handlers are requested", async () => {
    const owner = await newUser();
    const url = host(makeBundle({ author: owner.address }));
    expect((await reviewSkill(owner, owner.agentId, { url })).refusal).toMatchObject({ fix: "sign", signer: null });
    await expect(enableSkill(owner, owner.agentId, { url, trustPublisher: true })).rejects.toMatchObject({
      code: "untrusted",
    });
    expect([requested.includes(`${url}manifest.json`), requested.includes(`${url}handlers.js`)]).toEqual([true, false]);
  });

  it("refuses a changed asset by name", async () => {
    const owner = await newUser();
    const signed = await signBundle(makeBundle({}, { "assets/menu.json": "[1]" }), owner.wallet);
    await expect(add(owner, { url: host(withChangedByte(signed, "assets/menu.json")) })).rejects.toThrow(
      "assets/menu.json",
    );
  });

  it("names the setting for a private host that the operator has not allowed", async () => {
    const owner = await newUser();
    const url = host(makeBundle()).replace("127.0.0.1", "localhost");
    await expect(add(owner, { url })).rejects.toThrow("TROUPE_ALLOW_PRIVATE_HOSTS");
  });
});

describe("dependencies", () => {
  it("come first, at the newest version in range, and leave with the last skill that needs them", async () => {
    const owner = await newUser();
    for (const version of ["1.0.0", "1.4.0", "2.0.0"])
      await publish(owner, makeBundle({ name: "glass", version, permissions: { llm: true } }));
    const dependencies = { [registryUri(owner, "glass")]: "^1.0.0" };
    const [first, second] = await Promise.all(
      ["a", "b"].map((name) => publish(owner, makeBundle({ name, dependencies }))),
    );

    const { skills } = await reviewSkill(owner, owner.agentId, { releaseId: first.id });
    expect(skills).toMatchObject([{ name: "glass", version: "1.4.0", permissions: { llm: true } }, { name: "a" }]);
    await add(owner, { releaseId: first.id });
    const [glass, a, b] = added(await add(owner, { releaseId: second.id }));
    expect(glass).toMatchObject({ direct: false, neededBy: ["a", "b"] });

    await expect(disableSkill(owner, owner.agentId, glass.id)).rejects.toThrow("a depends on glass");
    await expect(add(owner, { url: registryUri(owner, "glass"), version: "^2" })).rejects.toThrow(
      "depends on glass 1.4.0",
    );
    expect(added(await disableSkill(owner, owner.agentId, a.id))).toHaveLength(2);
    expect(added(await disableSkill(owner, owner.agentId, b.id))).toEqual([]);
  });

  it("are judged on their own, and block their dependents when the policy tightens", async () => {
    const [owner, author] = await Promise.all([newUser(), newUser()]);
    const { uri } = await publish(author, makeBundle({ name: "glass" }));
    const source = { releaseId: (await publish(owner, makeBundle({ dependencies: { [uri]: "*" } }))).id };
    expect((await reviewSkill(owner, owner.agentId, source)).refusal).toMatchObject({
      name: "glass",
      signer: author.address,
    });
    await expect(enableSkill(owner, owner.agentId, { ...source, trustPublisher: true })).rejects.toMatchObject({
      code: "untrusted",
    });
    expect(await addedBy(owner)).toEqual([]);

    await setTrust(owner, owner.agentId, { policy: "any", whitelist: [] });
    await add(owner, source);
    const { preview } = await setTrust(owner, owner.agentId, { policy: "owned-only", whitelist: [] });
    expect(preview.blocked.map(({ name }) => name)).toEqual(["glass", "toastmaster"]);
  });

  it("cannot reach another workspace's private release, or form a cycle", async () => {
    const [owner, author] = await Promise.all([ownerWith("any"), newUser()]);
    const { uri } = await publish(author, makeBundle({ name: "glass" }), "private");
    await expect(add(owner, { url: host(makeBundle({ dependencies: { [uri]: "*" } })) })).rejects.toThrow("is missing");

    host(makeBundle({ name: "egg", dependencies: { "../hen/": "*" } }), `${origin}/egg/`);
    host(makeBundle({ name: "hen", dependencies: { "../egg/": "*" } }), `${origin}/hen/`);
    await expect(add(owner, { url: `${origin}/egg` })).rejects.toThrow(/egg.+hen.+egg/);
    expect(await addedBy(owner)).toEqual([]);
  });

  it("move with an update, which keeps what the owner narrowed", async () => {
    const owner = await newUser();
    async function release(version) {
      await publish(owner, makeBundle({ name: "glass", version }), "private");
      const dependencies = { [registryUri(owner, "glass")]: `^${version}` };
      return {
        releaseId: (await publish(owner, makeBundle({ version, dependencies, permissions: { llm: true } }))).id,
      };
    }
    const [, { id }] = added(await add(owner, await release("1.0.0")));
    await adjustSkill(owner, owner.agentId, id, { permissions: NO_PERMISSIONS });
    const updated = added(await add(owner, await release("2.0.0")));
    expect(updated).toMatchObject([
      { name: "glass", version: "2.0.0" },
      { version: "2.0.0", permissions: NO_PERMISSIONS },
    ]);
  });

  it("checks what a skill requires", async () => {
    const owner = await ownerWith("any");
    await expect(add(owner, { url: host(makeBundle({ requires: { tools: ["wave", "pour"] } })) })).rejects.toThrow(
      "needs pour",
    );
  });
});

describe("grants", () => {
  it("lets an owner narrow them, but not widen them, and an editor change only settings", async () => {
    const owner = await newUser();
    const editor = await newMember(owner, "editor");
    const [{ id }] = added(
      await add(owner, { releaseId: (await publish(owner, makeBundle({ permissions: undefined }))).id }),
    );
    const permissions = { ...NO_PERMISSIONS, network: ["api.example.com"] };
    await adjustSkill(owner, owner.agentId, id, { permissions });
    const { preview } = await adjustSkill(editor, owner.agentId, id, { config: { units: "imperial" } });
    expect(preview.skills.at(-1)).toMatchObject({ permissions, config: { units: "imperial" } });

    await expect(adjustSkill(editor, owner.agentId, id, { permissions })).rejects.toMatchObject({ code: "forbidden" });
    for (const wider of [{ permissions: { ...permissions, network: ["localhost:80"] } }, { mainThread: true }]) {
      await expect(adjustSkill(owner, owner.agentId, id, wider)).rejects.toThrow("more than toastmaster asks for");
    }
  });

  it("gives the main thread to one digest, and never under any", async () => {
    const owner = await newUser();
    const release = async (version) => ({
      releaseId: (await publish(owner, makeBundle({ version, sandboxPolicy: "trusted-main-thread" }))).id,
    });
    const honoured = ({ preview }) => preview.skills.at(-1).mainThread;
    const enabled = await add(owner, await release("1.0.0"));
    const grant = () => adjustSkill(owner, owner.agentId, added(enabled)[0].id, { mainThread: true });
    expect([honoured(enabled), honoured(await grant())]).toEqual([false, true]);

    expect(honoured(await setTrust(owner, owner.agentId, { policy: "any", whitelist: [] }))).toBe(false);
    await expect(grant()).rejects.toMatchObject({ code: "untrusted" });
    await setTrust(owner, owner.agentId, { policy: "owned-only", whitelist: [] });
    expect(honoured(await add(owner, await release("1.0.1")))).toBe(false);
  });
});
