import { z } from "zod";
import type { Address } from "@/lib/skill/bundle";
import { LIMITS } from "@/lib/skill/limits";
import { signedKey } from "@/lib/skill/lock";
import { NO_PERMISSIONS, widens } from "@/lib/skill/permissions";
import { assertTrusted, judgeTrust } from "@/lib/skill/trust";
import { AppError, notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { bundleView } from "../bundles/bundle-view";
import { draftKey, requireDraft } from "../drafts/draft-view";
import { idSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { findRelease } from "../registry/find-release";
import { admitting, trustColumns, trustOf } from "./agent-trust";
import type { AgentView } from "./agent-view";
import { type AgentRow, requireAgent } from "./load-agent";
import { getAgent } from "./read-agents";

export const enableSkillSchema = z.union(
  [
    z.strictObject({
      releaseId: idSchema,
      trustPublisher: z
        .boolean()
        .optional()
        .describe("If the trust policy refuses the skill, whitelist its publisher."),
    }),
    z.strictObject({ draftId: idSchema }),
  ],
  "must name a releaseId or a draftId",
);
type EnableSkill = z.output<typeof enableSkillSchema>;

async function fromRelease(actor: Actor, agent: AgentRow, releaseId: string, trustPublisher = false) {
  const { bundle, publisher, visibility, workspaceId } = await findRelease(actor, { id: releaseId });
  if (visibility === "private" && workspaceId !== agent.workspaceId) throw notFound("That release");

  const [subject, trust] = [bundleView(bundle), trustOf(agent)];
  if (!trustPublisher) assertTrusted(subject, trust);
  const newTrust = judgeTrust(subject, trust) && trustColumns(admitting(trust, publisher as Address));
  return { bundle, newTrust, source: { key: signedKey(publisher as Address, bundle.name), releaseId } };
}

async function fromDraft(actor: Actor, agent: AgentRow, draftId: string) {
  const { bundle, workspaceId } = await requireDraft(actor, draftId, "viewer");
  if (workspaceId !== agent.workspaceId) throw notFound("That draft");
  if (!bundle) throw new AppError("invalid_bundle", "This draft has errors. Fix them before you try it.");
  return { bundle, newTrust: null, source: { key: draftKey(draftId), draftId } };
}

/** Enables a skill with the permissions that it asks for, in place of any other version of it. */
export async function enableSkill(actor: Actor, agentId: string, input: EnableSkill): Promise<AgentView> {
  const agent = await requireAgent(actor, agentId, "editor");
  const { bundle, newTrust, source } =
    "draftId" in input
      ? await fromDraft(actor, agent, input.draftId)
      : await fromRelease(actor, agent, input.releaseId, input.trustPublisher);

  const { permissions } = bundleView(bundle);
  if (agent.role !== "owner" && (newTrust || widens(NO_PERMISSIONS, permissions))) {
    throw new AppError("forbidden", `Only an owner of the workspace can grant what ${bundle.name} needs.`);
  }

  // The actor's drafts and releases of one name are versions of one skill.
  const ownKey = signedKey(actor.address, bundle.name);
  const isOwn = "draftId" in source || source.key === ownKey;
  const own = isOwn ? [{ key: ownKey }, { draftId: { not: null }, bundle: { name: bundle.name } }] : [];

  await instance().db.$transaction(async (tx) => {
    // Writing the agent's row first makes changes to its skills take turns.
    await tx.agent.update({ where: { id: agentId }, data: { ...newTrust, updatedAt: new Date() } });
    await tx.agentSkill.deleteMany({ where: { agentId, OR: [{ key: source.key }, ...own] } });
    if ((await tx.agentSkill.count({ where: { agentId } })) >= LIMITS.lockedSkills) {
      throw new AppError("too_large", `An agent can have at most ${LIMITS.lockedSkills} skills.`);
    }
    await tx.agentSkill.create({ data: { id: newId(), agentId, bundleId: bundle.id, permissions, ...source } });
  });
  return getAgent(actor, agentId);
}

export async function disableSkill(actor: Actor, agentId: string, skillId: string): Promise<AgentView> {
  await requireAgent(actor, agentId, "editor");
  await instance().db.agentSkill.deleteMany({ where: { id: skillId, agentId } });
  return getAgent(actor, agentId);
}
