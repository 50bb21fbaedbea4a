import { createSiweMessage } from "viem/siwe";
import { expect, it } from "vitest";
import { addressOf, makeWallet } from "@/lib/skill/testing/make-bundle";
import { instance } from "../instance/instance";
import { newUser, withSeededInstance } from "../testing/scenario";
import { createPreviewVisitor, requireVisitor } from "../visitors/visitor";
import { listWorkspaces } from "../workspaces/list-workspaces";
import { issueNonce } from "./nonce";
import { actorOfSignIn, endSignIn, startSignIn } from "./sign-ins";
import { verifySignIn } from "./verify-sign-in";

withSeededInstance();
const wallet = makeWallet("owner");
const minutes = (count) => new Date(Date.now() + count * 60_000);

async function attempt(fields = {}, signer = wallet) {
  const { nonce, browserKey } = await issueNonce();
  const site = { domain: "localhost:4280", uri: "http://localhost:4280" };
  const message = createSiweMessage({ ...site, address: wallet.address, chainId: 1, version: "1", nonce, ...fields });
  return { message, signature: await signer.signMessage({ message }), browserKey };
}

it("lets one of many simultaneous uses of a nonce in", async () => {
  const signed = await attempt();
  const outcomes = await Promise.allSettled(Array.from({ length: 6 }, () => verifySignIn(signed)));
  expect(outcomes.filter(({ status }) => status === "fulfilled").map(({ value }) => value)).toEqual([
    addressOf(wallet),
  ]);
});

it("refuses the message from another browser, without spending its nonce", async () => {
  const signed = await attempt();
  await expect(verifySignIn({ ...signed, browserKey: (await issueNonce()).browserKey })).rejects.toThrow(
    "another browser",
  );
  expect(await verifySignIn(signed)).toBe(addressOf(wallet));
});

it("refuses an expired nonce", async () => {
  const signed = await attempt();
  await instance().db.nonce.updateMany({ data: { expiresAt: minutes(-1) } });
  await expect(verifySignIn(signed)).rejects.toThrow("expired");
});

it.each([
  [{ domain: "example.com" }, "another site"],
  [{ domain: "localhost:4281" }, "another site"],
  [{ uri: "https://example.com" }, "another site"],
  [{ issuedAt: minutes(-60) }, "clock"],
  [{ issuedAt: minutes(60) }, "clock"],
  [{ expirationTime: minutes(-1) }, "clock"],
  [{ notBefore: minutes(60) }, "clock"],
  [{ nonce: "madeupnonce" }, "Try again"],
])("refuses %o", async (fields, reason) => {
  await expect(verifySignIn(await attempt(fields))).rejects.toThrow(reason);
});

it("refuses another wallet's signature, and text that is no message", async () => {
  await expect(verifySignIn(await attempt({}, makeWallet("other")))).rejects.toThrow("not from the wallet");
  await expect(verifySignIn({ message: "hi", signature: "0x", browserKey: "" })).rejects.toThrow("not a Sign-In");
});

it("makes one workspace for simultaneous first sign-ins, and ends each on its own", async () => {
  const actor = { address: addressOf(makeWallet("new")) };
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => startSignIn(actor.address)));
  expect(await listWorkspaces(actor)).toHaveLength(1);

  await endSignIn(first);
  await instance().db.signIn.update({ where: { id: third }, data: { expiresAt: minutes(-1) } });
  expect(await Promise.all([first, second, third].map(actorOfSignIn))).toEqual([null, actor, null]);
});

it("ends the wallet's preview tokens with its sign-in", async () => {
  const owner = await newUser();
  const { token } = await createPreviewVisitor(owner, owner.agentId);
  expect(await requireVisitor(owner.agentId, token)).toMatchObject({ previewRole: "owner" });
  await endSignIn(await startSignIn(owner.address));
  await expect(requireVisitor(owner.agentId, token)).rejects.toMatchObject({ code: "unauthenticated" });
});
