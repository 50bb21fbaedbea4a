import { afterAll, beforeAll } from "vitest";
import { asFolder } from "@/lib/formats/testing/uploads";
import { releaseTypedData } from "@/lib/skill/release-typed-data";
import { addressOf, makeBundle, makeWallet } from "@/lib/skill/testing/make-bundle";
import { listAgents } from "../agents/read-agents";
import { getSigningRequest, publishDraft } from "../drafts/publish-draft";
import { createDraft } from "../drafts/save-draft";
import { instance } from "../instance/instance";
import { openTestInstance } from "../instance/testing/open-test-instance";
import { newId } from "../new-id";
import { seedOfficialSkills } from "../registry/seed-official-skills";
import { ensureAccount } from "../workspaces/ensure-account";
import { homeWorkspace } from "../workspaces/list-workspaces";

/** One seeded instance for the test file. Tests stay apart by each making their own wallets. */
export function withSeededInstance(env = {}) {
  beforeAll(async () => {
    await openTestInstance(env);
    await seedOfficialSkills();
  });
  afterAll(() => instance().close());
}

/** A wallet that has just signed in for the first time. It serves as the actor. */
export async function newUser() {
  const wallet = makeWallet(newId());
  const actor = { address: addressOf(wallet) };
  await ensureAccount(actor.address);
  const workspaceId = (await homeWorkspace(actor)).id;
  const [agent] = await listAgents(actor, workspaceId);
  return { ...actor, wallet, workspaceId, agentId: agent.id };
}

export async function newMember(owner, role) {
  const user = await newUser();
  await instance().db.member.create({ data: { workspaceId: owner.workspaceId, address: user.address, role } });
  return user;
}

export const upload = (user, files = makeBundle()) => createDraft(user, user.workspaceId, asFolder(files));

export async function signDraft(user, draftId, visibility = "public") {
  const { message } = await getSigningRequest(user, draftId);
  const signature = await user.wallet.signTypedData(releaseTypedData(message));
  return publishDraft(user, draftId, { visibility, digest: message.digest, signature });
}

export async function publish(user, files = makeBundle(), visibility = "public") {
  return signDraft(user, (await upload(user, files)).id, visibility);
}
