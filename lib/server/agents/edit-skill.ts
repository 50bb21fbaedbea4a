import { z } from "zod";
import { HOST_PATTERN } from "@/lib/skill/hosts";
import { widens } from "@/lib/skill/permissions";
import { allowsMainThread } from "@/lib/skill/trust";
import { AppError, notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { bundleView, configSchema, permissionsSchema } from "../bundles/bundle-view";
import { textSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { trustOf } from "./agent-trust";
import type { AgentView } from "./agent-view";
import { dependentsOf, removeUnneeded } from "./dependencies";
import { holdAgent, requireAgent } from "./load-agent";
import { getAgent } from "./read-agents";

const MAX_CONFIG_LENGTH = 64 * 1024;

export const adjustSkillSchema = z.strictObject({
  permissions: permissionsSchema
    .extend({
      network: z.array(z.string().regex(HOST_PATTERN, "must be a host such as api.example.com")).max(100),
      call: z.array(textSchema(200)).max(1000),
    })
    .optional()
    .describe("Any part of what the skill asks for."),
  mainThread: z.boolean().optional().describe("Grants these exact files full control of the embedding site."),
  config: configSchema
    .refine((config) => JSON.stringify(config).length <= MAX_CONFIG_LENGTH, "must be at most 64 KiB")
    .refine(
      (config) => !/(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/.test(JSON.stringify(config)),
      "must not hold NUL or broken characters",
    )
    .optional()
    .describe("Overrides of the manifest's config. Visitors can read them."),
});

export async function adjustSkill(
  actor: Actor,
  agentId: string,
  skillId: string,
  changes: z.output<typeof adjustSkillSchema>,
): Promise<AgentView> {
  const isGrant = changes.permissions !== undefined || changes.mainThread !== undefined;
  const agent = await requireAgent(actor, agentId, isGrant ? "owner" : "editor");
  const skill = agent.skills.find(({ id }) => id === skillId);
  if (!skill) throw notFound("That skill");

  const { name, permissions, asksMainThread, signer } = bundleView(skill.bundle);
  if ((changes.permissions && widens(permissions, changes.permissions)) || (changes.mainThread && !asksMainThread)) {
    throw new AppError("invalid_request", `That is more than ${name} asks for.`);
  }
  if (changes.mainThread && !allowsMainThread(trustOf(agent), signer)) {
    throw new AppError(
      "untrusted",
      "Full control is only for a skill whose signer is trusted under owned-only or whitelist.",
    );
  }
  // Naming the bundle keeps a grant from landing on files that replaced it in the meantime.
  await instance().db.agentSkill.updateMany({ where: { id: skillId, bundleId: skill.bundleId }, data: changes });
  return getAgent(actor, agentId);
}

/** Its dependencies go with it, unless something else needs them. */
export async function disableSkill(actor: Actor, agentId: string, skillId: string): Promise<AgentView> {
  await requireAgent(actor, agentId, "editor");
  await instance().db.$transaction(async (tx) => {
    const { skills } = await holdAgent(tx, agentId);
    const skill = skills.find(({ id }) => id === skillId);
    if (!skill) return;
    const [dependent] = dependentsOf(skill, skills);
    if (dependent)
      throw new AppError("conflict", `${dependent.bundle.name} depends on ${skill.bundle.name}. Remove it first.`);
    await tx.agentSkill.delete({ where: { id: skillId } });
    await removeUnneeded(tx, agentId);
  });
  return getAgent(actor, agentId);
}
