import fc from "fast-check";
import { hashTypedData, keccak256, stringToBytes } from "viem";
import { describe, expect, it } from "vitest";
import { sourceOf } from "./bundle";
import { digestOf } from "./integrity";
import { openLockedBundle } from "./lock";
import { openBundle } from "./open-bundle";
import { hashFiles, packBundle, signBundle, unpackBundle, withSignature } from "./pack-bundle";
import { releaseTypedData } from "./release-typed-data";
import { addressOf, makeBundle, makeWallet, withChangedByte } from "./testing/make-bundle";
import { assertTrusted } from "./trust";

const [owner, friend, stranger] = ["owner", "friend", "stranger"].map(makeWallet);

/** Opens the files under a policy, and tells which of them were requested. */
async function install(files, policy) {
  const requested = [];
  const trust = { policy, owners: [addressOf(owner)], whitelist: [addressOf(friend)] };
  const source = async (path) => {
    requested.push(path);
    return files.get(path);
  };
  const admit = (head) => assertTrusted({ ...head, name: head.manifest.name }, trust);
  const outcome = await openBundle(source, { admit }).catch((error) => error);
  return { outcome, requested };
}

describe("trust", () => {
  const signers = { owner, friend, stranger, nobody: undefined };
  const accepted = { "owned-only": ["owner"], whitelist: ["owner", "friend"], any: Object.keys(signers) };

  for (const [policy, names] of Object.entries(accepted)) {
    for (const [name, wallet] of Object.entries(signers)) {
      const accepts = names.includes(name);
      it(`${policy} ${accepts ? "accepts" : "refuses"} code signed by ${name}`, async () => {
        const { outcome, requested } = await install(
          wallet ? await signBundle(makeBundle(), wallet) : makeBundle(),
          policy,
        );
        expect(outcome.code).toEqual(accepts ? expect.stringContaining("function toast") : "untrusted");
        expect(requested.includes("handlers.js")).toBe(accepts);
      });
    }

    it(`${policy} accepts a declarative skill, and never requests the handlers beside it`, async () => {
      const { outcome, requested } = await install(makeBundle({ provides: {} }, { "tools.json": undefined }), policy);
      expect(outcome).toMatchObject({ runsCode: false, code: null });
      expect(requested).not.toContain("handlers.js");
    });

    it(`${policy} refuses another wallet's signature under the owner's name`, async () => {
      const { files, message } = await packBundle(makeBundle(), addressOf(owner));
      const forged = withSignature(files, await stranger.signTypedData(releaseTypedData(message)));
      const { outcome, requested } = await install(forged, policy);
      expect(outcome).toMatchObject({ code: "signature", message: expect.stringContaining("signature.json") });
      expect(requested).not.toContain("handlers.js");
    });
  }

  it("takes an author field without a signature for nothing", async () => {
    const { outcome, requested } = await install(makeBundle({ author: owner.address }), "owned-only");
    expect(outcome.message).toMatch(/is not signed.*Sign it/);
    expect(requested).not.toContain("handlers.js");
  });
});

describe("signature", () => {
  it("hashes the message as EIP-712 defines it", () => {
    const message = { author: addressOf(owner), name: "a", version: "1.0.0", digest: `0x${"ab".repeat(32)}` };
    const text = (value) => keccak256(stringToBytes(value)).slice(2);
    const hash = (...parts) => keccak256(`0x${parts.join("")}`).slice(2);
    const domain = hash(text("EIP712Domain(string name,string version)"), text("Troupe"), text("1"));
    const type = text("SkillRelease(address author,string name,string version,bytes32 digest)");
    const body = hash(type, message.author.slice(2).padStart(64, "0"), text("a"), text("1.0.0"), "ab".repeat(32));
    expect(hashTypedData(releaseTypedData(message))).toBe(`0x${hash("1901", domain, body)}`);
  });

  it("verifies with a chain in the domain, and counts as unsigned when that does not recover", async () => {
    const { files, message } = await packBundle(makeBundle(), addressOf(owner));
    const signature = await owner.signTypedData(releaseTypedData(message, 8453));
    expect((await openBundle(sourceOf(withSignature(files, signature, 8453)))).signer).toBe(addressOf(owner));
    expect((await openBundle(sourceOf(withSignature(files, signature, 1)))).signer).toBeNull();
  });

  it("never loads a file that a signed bundle does not list", async () => {
    const files = new Map(await signBundle(makeBundle({}, { "assets/a.json": "1" }), owner));
    const bundle = await openBundle(sourceOf(files.set("assets/b.json", new Uint8Array(1))));
    expect(await bundle.read("assets/a.json")).toHaveLength(1);
    expect(await bundle.read("assets/b.json")).toBeUndefined();
  });

  it("packs to the same digest again after unpacking", async () => {
    const signed = await signBundle(makeBundle({ license: "MIT" }), owner);
    const { message } = await packBundle(unpackBundle(signed), addressOf(owner));
    expect(message.digest).toBe(await digestOf(signed.get("manifest.json")));
  });
});

const signed = await signBundle(makeBundle(), owner);

describe("integrity", () => {
  const changes = (paths) => fc.tuple(fc.constantFrom(...paths), fc.nat());

  it("refuses any changed byte of a locked skill, naming the file", async () => {
    const lock = { files: await hashFiles(signed), signer: addressOf(owner), runsCode: true };
    expect((await openLockedBundle(sourceOf(signed), lock)).code).toContain("toast");
    const property = fc.asyncProperty(changes([...signed.keys()]), async ([path, index]) => {
      const opening = openLockedBundle(sourceOf(withChangedByte(signed, path, index)), lock);
      await expect(opening).rejects.toThrow(`${path}: does not match`);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("never takes changed content for the author's, naming the file", async () => {
    const paths = ["manifest.json", "SKILL.md", "tools.json", "handlers.js"];
    const property = fc.asyncProperty(changes(paths), async ([path, index]) => {
      const outcome = await openBundle(sourceOf(withChangedByte(signed, path, index))).catch((error) => error);
      // Damage to the word "author" leaves a manifest that claims no signer, and gets none.
      if (outcome instanceof Error) expect(outcome.message).toContain(path);
      else expect([outcome.manifest.author, outcome.signer]).toEqual([undefined, null]);
    });
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it("reads hex hashes, and checks them in an unsigned bundle too", async () => {
    const hex = (await digestOf(makeBundle().get("handlers.js"))).slice(2);
    const files = makeBundle({ integrity: { "./handlers.js": hex } });
    expect((await openBundle(sourceOf(files))).runsCode).toBe(true);
    await expect(openBundle(sourceOf(withChangedByte(files, "handlers.js")))).rejects.toThrow("handlers.js");
  });
});
