import { expect, it } from "vitest";
import { asFolder } from "@/lib/formats/testing/uploads";
import { openBundle } from "@/lib/skill/open-bundle";
import { signBundle } from "@/lib/skill/pack-bundle";
import { releaseTypedData } from "@/lib/skill/release-typed-data";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { readReleaseFile } from "../registry/find-release";
import { listReleases } from "../registry/list-releases";
import { newUser, publish, signDraft, upload, withSeededInstance } from "../testing/scenario";
import { getSigningRequest, publishDraft } from "./publish-draft";
import { readDraftFile } from "./read-drafts";
import { replaceDraftFiles } from "./save-draft";

withSeededInstance();

const readRelease =
  ({ publisher, name, version }) =>
  async (path) =>
    (await readReleaseFile({ publisher, name, version }, path)).bytes;

it("makes a release that verifies from its files alone", async () => {
  const author = await newUser();
  const release = await publish(author, makeBundle({ author: "someone else" }));
  expect(await openBundle(readRelease(release))).toMatchObject({ signer: author.address, digest: release.digest });
});

it("never reuses a version, even for publishes at the same moment", async () => {
  const author = await newUser();
  const drafts = await Promise.all(["a", "b", "c"].map((description) => upload(author, makeBundle({ description }))));
  const outcomes = await Promise.allSettled(drafts.map(({ id }) => signDraft(author, id)));
  expect(outcomes.map(({ reason }) => reason?.code ?? "ok").sort()).toEqual(["conflict", "conflict", "ok"]);
  await expect(getSigningRequest(author, drafts[0].id)).rejects.toThrow("already published toastmaster 1.0.0");
});

it("refuses no signature, another wallet's, and one for files that have since changed", async () => {
  const [author, other] = await Promise.all([newUser(), newUser()]);
  const { id } = await upload(author);
  const { message } = await getSigningRequest(author, id);
  const send = async (wallet, chainId) => {
    const signature = await wallet?.signTypedData(releaseTypedData(message, chainId));
    return publishDraft(author, id, { visibility: "public", digest: message.digest, signature, chainId });
  };
  await expect(send(undefined)).rejects.toThrow("must be signed");
  await expect(send(other.wallet)).rejects.toThrow("another wallet signed");
  await expect(send(other.wallet, 1)).rejects.toThrow("must be signed");
  await replaceDraftFiles(author, id, asFolder(makeBundle({ description: "Changed" })));
  await expect(send(author.wallet)).rejects.toThrow("changed while you were signing");
  expect(await listReleases(author, author.workspaceId)).toEqual([]);
});

it("publishes the author's own signed files byte for byte, but not anyone else's under their name", async () => {
  const [author, other] = await Promise.all([newUser(), newUser()]);
  const signed = await signBundle(makeBundle(), author.wallet);
  const sendUnsigned = async (user) => {
    const { id } = await upload(user, signed);
    return publishDraft(user, id, { visibility: "public", digest: (await getSigningRequest(user, id)).message.digest });
  };
  await expect(sendUnsigned(other)).rejects.toThrow("must be signed");
  const read = readRelease(await sendUnsigned(author));
  for (const [path, bytes] of signed) expect(new Uint8Array(await read(path))).toEqual(bytes);
});

it("keeps the files of a draft with errors, and will not publish it", async () => {
  const author = await newUser();
  const draft = await upload(author, makeBundle({ version: "soon" }));
  expect(draft).toMatchObject({ name: "toastmaster", bundle: null, problems: [{ field: "version" }] });
  expect((await readDraftFile(author, draft.id, "SKILL.md")).bytes.length).toBeGreaterThan(0);
  await expect(getSigningRequest(author, draft.id)).rejects.toThrow("has errors");
});
