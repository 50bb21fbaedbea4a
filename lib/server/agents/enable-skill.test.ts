import { describe, expect, it } from "vitest";
import { asFolder } from "@/lib/formats/testing/uploads";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { deleteDraft, forkRelease, replaceDraftFiles } from "../drafts/save-draft";
import { newMember, newUser, publish, signDraft, upload, withSeededInstance } from "../testing/scenario";
import { setTrust } from "./edit-agent";
import { enableSkill } from "./enable-skill";
import { getAgent } from "./read-agents";

withSeededInstance();

const enable = (user, release, extra = {}) => enableSkill(user, user.agentId, { releaseId: release.id, ...extra });
const toasts = (agent) => agent.skills.filter(({ name }) => name === "toastmaster");
const toastsOf = async (user) => toasts(await getAgent(user, user.agentId));

describe("trust", () => {
  it("starts with official skills that run under owned-only", async () => {
    const owner = await newUser();
    const { trust, preview } = await getAgent(owner, owner.agentId);
    expect(trust.policy).toBe("owned-only");
    expect(preview.skills.map(({ name }) => name)).toEqual(["breathing-coach", "gestures", "unit-converter"]);
  });

  it.each([
    ["owned-only", [true, false, false]],
    ["whitelist", [true, true, false]],
    ["any", [true, true, true]],
  ])("%s takes the owner's, a listed and a stranger's code as %j", async (policy, expected) => {
    const [owner, friend, stranger] = await Promise.all([newUser(), newUser(), newUser()]);
    await setTrust(owner, owner.agentId, { policy, whitelist: [friend.address] });
    const outcomes = [];
    for (const author of [owner, friend, stranger]) {
      outcomes.push(
        await enable(owner, await publish(author)).then(
          () => true,
          ({ code }) => code !== "untrusted" && code,
        ),
      );
    }
    expect(outcomes).toEqual(expected);
    expect(await toastsOf(owner)).toHaveLength(expected.filter(Boolean).length);
  });

  it("takes a stranger's declarative skill under owned-only", async () => {
    const owner = await newUser();
    const release = await publish(await newUser(), makeBundle({ provides: {} }, { "tools.json": undefined }));
    expect(toasts(await enable(owner, release))).toMatchObject([{ blocked: null, runsCode: false }]);
  });

  it("trusts that one publisher in the same step, and no one from an old list", async () => {
    const [owner, former, author] = await Promise.all([newUser(), newUser(), newUser()]);
    await setTrust(owner, owner.agentId, { policy: "owned-only", whitelist: [former.address] });
    const { trust } = await enable(owner, await publish(author), { trustPublisher: true });
    expect(trust).toMatchObject({ policy: "whitelist", whitelist: [author.address] });
  });

  it("runs a stranger's skill under owned-only once it is forked and signed", async () => {
    const owner = await newUser();
    const fork = await forkRelease(owner, owner.workspaceId, (await publish(await newUser())).id);
    expect(toasts(await enable(owner, await signDraft(owner, fork.id)))).toMatchObject([{ signer: owner.address }]);
  });

  it("leaves trust and grants to owners", async () => {
    const owner = await newUser();
    const editor = { ...(await newMember(owner, "editor")), agentId: owner.agentId };
    const viewer = { ...(await newMember(owner, "viewer")), agentId: owner.agentId };
    const [plain, networked] = [
      await publish(owner),
      await publish(owner, makeBundle({ version: "2.0.0", permissions: { llm: true } })),
    ];
    const refused = [
      () => enable(viewer, plain),
      () => enable(editor, networked),
      async () => enable(editor, await publish(await newUser()), { trustPublisher: true }),
      () => setTrust(editor, owner.agentId, { policy: "any", whitelist: [] }),
    ];
    for (const action of refused) await expect(action()).rejects.toMatchObject({ code: "forbidden" });
    expect(toasts(await enable(editor, plain))).toHaveLength(1);
  });
});

describe("sources", () => {
  it("refuses another workspace's draft and private release, even to a member of both", async () => {
    const author = await newUser();
    const member = await newMember(author, "owner");
    const inputs = [
      { draftId: (await upload(author)).id },
      { releaseId: (await publish(author, makeBundle(), "private")).id },
    ];
    for (const input of inputs) {
      await expect(enableSkill(member, member.agentId, input)).rejects.toMatchObject({ code: "not_found" });
    }
  });

  it("keeps one version of a skill, also when two are enabled at once", async () => {
    const owner = await newUser();
    const releases = [await publish(owner), await publish(owner, makeBundle({ version: "1.1.0" }))];
    await Promise.all(releases.map((release) => enable(owner, release)));
    expect(await toastsOf(owner)).toHaveLength(1);
  });

  it("follows a draft until it asks for more, and drops it when it is deleted", async () => {
    const owner = await newUser();
    const { id: draftId } = await upload(owner);
    await enableSkill(owner, owner.agentId, { draftId });

    await replaceDraftFiles(owner, draftId, asFolder(makeBundle({ version: "1.0.1" })));
    expect(await toastsOf(owner)).toMatchObject([{ version: "1.0.1", awaitsGrant: false }]);
    await replaceDraftFiles(owner, draftId, asFolder(makeBundle({ version: "2.0.0", permissions: { llm: true } })));
    expect(await toastsOf(owner)).toMatchObject([{ version: "1.0.1", awaitsGrant: true, permissions: { llm: false } }]);
    expect(toasts(await enableSkill(owner, owner.agentId, { draftId }))).toMatchObject([
      { permissions: { llm: true } },
    ]);

    await deleteDraft(owner, draftId);
    expect(await toastsOf(owner)).toEqual([]);
  });
});
