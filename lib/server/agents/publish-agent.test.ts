import { expect, it } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { newUser, publish, signDraft, upload, withSeededInstance } from "../testing/scenario";
import { setTrust, updateAgent } from "./edit-agent";
import { disableSkill } from "./edit-skill";
import { enableSkill } from "./enable-skill";
import { publishAgent } from "./publish-agent";
import { getPublishedAgent, readAgentFile } from "./published-agent";
import { getAgent } from "./read-agents";

withSeededInstance();

it("shows visitors the last revision, and never the persona", async () => {
  const owner = await newUser();
  await expect(getPublishedAgent(owner.agentId)).rejects.toThrow("publish the agent");
  await updateAgent(owner, owner.agentId, { name: "First", persona: "A private instruction" });
  expect(await publishAgent(owner, owner.agentId)).toMatchObject({ hasUnpublishedChanges: false });

  expect(await updateAgent(owner, owner.agentId, { name: "Second" })).toMatchObject({ hasUnpublishedChanges: true });
  const published = await getPublishedAgent(owner.agentId);
  expect(published.name).toBe("First");
  expect(JSON.stringify(published)).not.toContain("private instruction");
});

it("makes one revision from simultaneous publishes", async () => {
  const owner = await newUser();
  await Promise.all([1, 2, 3, 4].map(() => publishAgent(owner, owner.agentId)));
  expect((await getAgent(owner, owner.agentId)).published.revision).toBe(1);
});

it("takes a skill out of the published agent as soon as the policy is tightened", async () => {
  const [owner, author] = await Promise.all([newUser(), newUser()]);
  await enableSkill(owner, owner.agentId, { releaseId: (await publish(author)).id, trustPublisher: true });
  await publishAgent(owner, owner.agentId);
  const { skills } = await getPublishedAgent(owner.agentId);
  expect(Object.keys(skills.at(-1).files).sort()).toEqual([
    "SKILL.md",
    "handlers.js",
    "manifest.json",
    "signature.json",
    "tools.json",
  ]);

  await setTrust(owner, owner.agentId, { policy: "owned-only", whitelist: [] });
  const tightened = await getPublishedAgent(owner.agentId);
  expect(tightened.skills).toEqual(skills.slice(0, -1));
  expect(tightened.blocked).toEqual([{ name: "toastmaster", reason: expect.stringContaining("Trust this publisher") }]);
  await expect(publishAgent(owner, owner.agentId)).rejects.toMatchObject({ code: "untrusted" });
});

it("publishes a draft only as a signed release, whose private files are open only while it runs", async () => {
  const owner = await newUser();
  const { id: draftId } = await upload(owner, makeBundle());
  await setTrust(owner, owner.agentId, { policy: "any", whitelist: [] });
  await enableSkill(owner, owner.agentId, { draftId });
  await expect(publishAgent(owner, owner.agentId)).rejects.toMatchObject({ code: "unsigned_drafts" });

  await signDraft(owner, draftId, "private");
  const { preview, skills } = await getAgent(owner, owner.agentId);
  const bundleId = preview.skills.at(-1).uri.split("/").at(-2);
  const canRead = (actor, agentId = owner.agentId) =>
    readAgentFile(actor, agentId, bundleId, "handlers.js").then(
      () => true,
      ({ code }) => code !== "not_found" && code,
    );
  expect([await canRead(owner), await canRead(null)]).toEqual([true, false]);

  await publishAgent(owner, owner.agentId);
  const other = await newUser();
  expect([await canRead(null), await canRead(other, other.agentId)]).toEqual([true, false]);

  await disableSkill(owner, owner.agentId, skills.at(-1).id);
  await publishAgent(owner, owner.agentId);
  expect(await canRead(null)).toBe(false);
});
