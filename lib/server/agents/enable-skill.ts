import { z } from "zod";
import { intersect, NO_PERMISSIONS, type Permissions, requestedPermissions, widens } from "@/lib/skill/permissions";
import { assertTrusted, judgeTrust, type Trust } from "@/lib/skill/trust";
import { AppError } from "../app-error";
import type { Actor } from "../auth/actor";
import { bundleView, configSchema, permissionsSchema } from "../bundles/bundle-view";
import { storeBundle } from "../bundles/store-bundle";
import { storeFiles } from "../bundles/stored-files";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { admitting, trustColumns, trustOf } from "./agent-trust";
import type { AgentView } from "./agent-view";
import { removeUnneeded } from "./dependencies";
import { type AgentRow, type AgentSkillRow, holdAgent, requireAgent } from "./load-agent";
import { type Plan, planSkills } from "./plan-skills";
import { getAgent } from "./read-agents";
import { skillSourceWith } from "./review-skill";

export const enableSkillSchema = skillSourceWith({
  trustPublisher: z.boolean().optional().describe("If the trust policy refuses the skill, whitelist its publisher."),
  seal: z.string().optional().describe("From the review. Needed for a URL, and for a skill that brings dependencies."),
});
type EnableSkill = z.output<typeof enableSkillSchema>;

const skillIds = (agent: AgentRow) => agent.skills.map(({ id }) => id).join();

/** An update that asks for nothing new keeps whatever an owner narrowed. */
function grantFor(requested: Permissions, previous: AgentSkillRow | undefined): Permissions {
  if (!previous || widens(bundleView(previous.bundle).permissions, requested)) return requested;
  return intersect(permissionsSchema.parse(previous.permissions), requested);
}

/** False when the agent's skills changed while the plan was being made, so that it may no longer hold. */
async function apply(
  agent: AgentRow,
  { skills, replaced, outgrown }: Plan,
  newTrust: Trust | undefined,
): Promise<boolean> {
  for (const { bundle, copied } of skills) if (copied) await storeBundle(bundle, await storeFiles(copied));
  const rows = skills.map(({ key, row, place, bundle, dependencies }, index) => {
    const direct = index === skills.length - 1;
    const previous = direct ? replaced[0] : outgrown.find((skill) => skill.key === key);
    // The earlier skill keeps a contested tool name, so a new version takes the place of the old.
    const inherited = previous && { createdAt: previous.createdAt, config: configSchema.parse(previous.config) };
    const permissions = { ...grantFor(requestedPermissions(bundle), previous) };
    const own = { id: newId(), agentId: agent.id, bundleId: row.id, createdAt: new Date(Date.now() + index) };
    return { ...own, ...place, key, direct, dependencies, permissions, ...inherited };
  });

  return instance().db.$transaction(async (tx) => {
    if (skillIds(await holdAgent(tx, agent.id)) !== skillIds(agent)) return false;
    if (newTrust) await tx.agent.update({ where: { id: agent.id }, data: trustColumns(newTrust) });
    await tx.agentSkill.deleteMany({ where: { id: { in: [...replaced, ...outgrown].map(({ id }) => id) } } });
    await tx.agentSkill.createMany({ data: rows });
    await removeUnneeded(tx, agent.id);
    return true;
  });
}

/** Enables a skill and its dependencies, all or none, with the permissions that they ask for. */
export async function enableSkill(actor: Actor, agentId: string, input: EnableSkill): Promise<AgentView> {
  const agent = await requireAgent(actor, agentId, "editor");
  let newTrust: Trust | undefined;
  // The first skill judged is the one that was asked for. Trusting its publisher says nothing of its dependencies'.
  let mayTrust = input.trustPublisher === true && !("draftId" in input);
  const plan = await planSkills(actor, agent, input, ({ manifest: { name }, signer, runsCode }) => {
    const [subject, trust] = [{ name, signer, runsCode }, trustOf(agent)];
    if (mayTrust && signer && judgeTrust(subject, trust)) newTrust = { ...trust, ...admitting(trust, signer) };
    mayTrust = false;
    assertTrusted(subject, newTrust ?? trust);
  });

  const grants = plan.skills.some(({ bundle }) => widens(NO_PERMISSIONS, requestedPermissions(bundle)));
  if (agent.role !== "owner" && (newTrust || grants)) {
    throw new AppError("forbidden", "Only an owner of the workspace can grant what this skill needs.");
  }
  if (input.seal !== undefined && input.seal !== plan.seal) {
    throw new AppError(
      "conflict",
      "The skill or one of its dependencies has changed since you reviewed it. Review it again.",
    );
  }
  if (input.seal === undefined && (plan.skills.length > 1 || plan.skills.some(({ copied }) => copied))) {
    throw new AppError("conflict", "Review this skill and its dependencies first, and send the review's seal.");
  }
  return (await apply(agent, plan, newTrust)) ? getAgent(actor, agentId) : enableSkill(actor, agentId, input);
}
