import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Trust } from "@/lib/skill/trust";
import { bundleSchema, bundleView, configSchema, permissionsSchema } from "../bundles/bundle-view";
import { timeSchema } from "../field-schemas";
import { entryOfSkill, lockOfRevision, refusalOf } from "./agent-lock";
import { refusalSchema, trustOf, trustSchema } from "./agent-trust";
import { dependentsOf } from "./dependencies";
import { describeAgent, descriptionSchema } from "./describe-agent";
import { embedSnippet } from "./embed-snippet";
import type { AgentRow, AgentSkillRow } from "./load-agent";
import { profileOf, profileSchema } from "./profile";

const agentSkillSchema = bundleSchema.omit({ files: true }).extend({
  id: z.string(),
  releaseId: z.string().nullable(),
  draftId: z.string().nullable(),
  origin: z.string().nullable().describe("The URL that its files were copied from."),
  official: z.boolean(),
  key: z.string(),
  direct: z.boolean().describe("False when it is there only because another skill needs it."),
  neededBy: z.array(z.string()).describe("The names of the skills that depend on it."),
  permissions: permissionsSchema.describe("What an owner granted."),
  requested: permissionsSchema.describe("What it asks for."),
  config: configSchema.describe("The owner's overrides of defaultConfig."),
  mainThread: z.boolean().describe("Granted. It counts only while the policy trusts the signer by name."),
  blocked: refusalSchema.nullable().describe("Why the trust policy keeps this skill from running."),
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

function skillView(skill: AgentSkillRow, all: AgentSkillRow[], trust: Trust): AgentSkillView {
  const { files, ...bundle } = bundleView(skill.bundle);
  const entry = entryOfSkill(skill);
  return {
    ...bundle,
    id: skill.id,
    releaseId: skill.releaseId,
    draftId: skill.draftId,
    origin: skill.origin,
    key: skill.key,
    direct: skill.direct,
    neededBy: dependentsOf(skill, all).map(({ bundle }) => bundle.name),
    permissions: entry.permissions,
    requested: bundle.permissions,
    config: entry.config,
    mainThread: entry.mainThread,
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
    skills: agent.skills.map((skill) => skillView(skill, agent.skills, trust)),
    published: revision ? { revision: revision.number, at: revision.createdAt.toISOString() } : null,
    hasUnpublishedChanges: hasUnpublishedChanges(agent),
    preview: describeAgent(agent.id, profile, agent.skills.map(entryOfSkill), trust),
    snippet: embedSnippet(agent.id),
  };
}
