import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Trust } from "@/lib/skill/trust";
import { bundleSchema, bundleView } from "../bundles/bundle-view";
import { timeSchema } from "../field-schemas";
import { entryOfSkill, lockOfRevision, refusalOf } from "./agent-lock";
import { trustOf, trustSchema } from "./agent-trust";
import { describeAgent, descriptionSchema } from "./describe-agent";
import { embedSnippet } from "./embed-snippet";
import type { AgentRow, AgentSkillRow } from "./load-agent";
import { profileOf, profileSchema } from "./profile";

const agentSkillSchema = bundleSchema.omit({ files: true }).extend({
  id: z.string(),
  releaseId: z.string().nullable(),
  draftId: z.string().nullable(),
  official: z.boolean(),
  blocked: z
    .object({ reason: z.string(), fix: z.enum(["sign", "trust-publisher"]) })
    .nullable()
    .describe("Why the trust policy keeps this skill from running."),
  awaitsGrant: z.boolean().describe("Its draft now asks for more. Enable the draft again to grant that."),
});
export type AgentSkillView = z.output<typeof agentSkillSchema>;

export const agentSchema = profileSchema.extend({
  id: z.string(),
  workspaceId: z.string(),
  trust: trustSchema,
  skills: z.array(agentSkillSchema),
  published: z.object({ revision: z.int(), at: timeSchema }).nullable(),
  hasUnpublishedChanges: z.boolean(),
  preview: descriptionSchema.describe("The working copy, as a member's preview loads it."),
  snippet: z.string().describe("The HTML that embeds the published agent."),
});
export type AgentView = z.output<typeof agentSchema>;

function skillView(skill: AgentSkillRow, trust: Trust): AgentSkillView {
  const { files, ...bundle } = bundleView(skill.bundle);
  const entry = entryOfSkill(skill);
  return {
    ...bundle,
    id: skill.id,
    releaseId: skill.releaseId,
    draftId: skill.draftId,
    permissions: entry.permissions,
    official: skill.release?.publisher === trust.official,
    blocked: refusalOf(entry, trust),
    awaitsGrant: (skill.draft?.bundleId ?? skill.bundleId) !== skill.bundleId,
  };
}

export function hasUnpublishedChanges(agent: AgentRow): boolean {
  const [revision] = agent.revisions;
  const working = [profileOf(agent), agent.skills.map(entryOfSkill)];
  return !revision || !isDeepStrictEqual(working, [revision.profile, lockOfRevision(revision)]);
}

export function agentView(agent: AgentRow): AgentView {
  const [profile, trust, [revision]] = [profileOf(agent), trustOf(agent), agent.revisions];
  return {
    ...profile,
    id: agent.id,
    workspaceId: agent.workspaceId,
    trust,
    skills: agent.skills.map((skill) => skillView(skill, trust)),
    published: revision ? { revision: revision.number, at: revision.createdAt.toISOString() } : null,
    hasUnpublishedChanges: hasUnpublishedChanges(agent),
    preview: describeAgent(agent.id, profile, agent.skills.map(entryOfSkill), trust),
    snippet: embedSnippet(agent.id),
  };
}
