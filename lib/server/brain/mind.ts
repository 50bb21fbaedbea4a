import type { Trust } from "@/lib/skill/trust";
import { entryOfSkill, lockOfRevision } from "../agents/agent-lock";
import { trustOf, WITH_OWNERS } from "../agents/agent-trust";
import { describeAgent } from "../agents/describe-agent";
import { WHOLE_AGENT, WITH_LATEST_REVISION } from "../agents/load-agent";
import { type Profile, profileOf } from "../agents/profile";
import { AppError } from "../app-error";
import type { LockEntry } from "../bundles/lock-entry";
import type { ModelEndpoint, Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { OLDEST_FIRST } from "../models/endpoint-view";
import { type BrainSettings, settingsOf } from "./settings";

/** An agent as its brain needs it for one request. */
export interface Mind {
  agentId: string;
  profile: Profile;
  /** The skills that the trust policy admits now, in the lock's order. */
  lock: LockEntry[];
  trust: Trust;
  settings: BrainSettings;
  endpoint: ModelEndpoint | null;
}

export const WITH_BRAIN = {
  brain: true,
  workspace: { select: { ...WITH_OWNERS.select, models: { orderBy: OLDEST_FIRST } } },
} satisfies Prisma.AgentInclude;

type AgentWithBrain = Prisma.AgentGetPayload<{ include: typeof WITH_BRAIN }>;

export function endpointOf({ brain, workspace: { models } }: AgentWithBrain): ModelEndpoint | null {
  if (!settingsOf(brain).useModel) return null;
  return models.find(({ id }) => id === brain?.endpointId) ?? models[0] ?? null;
}

function mindOf(agent: AgentWithBrain, profile: Profile, lock: LockEntry[]): Mind {
  const trust = trustOf(agent);
  const admitted = new Set(describeAgent(agent.id, profile, lock, trust).skills.map(({ key }) => key));
  return {
    agentId: agent.id,
    profile,
    lock: lock.filter(({ key }) => admitted.has(key)),
    trust,
    settings: settingsOf(agent.brain),
    endpoint: endpointOf(agent),
  };
}

export async function publishedMind(id: string): Promise<Mind> {
  const include = { ...WITH_BRAIN, revisions: WITH_LATEST_REVISION };
  const agent = await instance().db.agent.findUnique({ where: { id }, include });
  const revision = agent?.revisions[0];
  if (!revision) throw new AppError("not_found", "No published agent has this id.");
  return mindOf(agent, revision.profile as Profile, lockOfRevision(revision));
}

/** The caller has checked that a member is asking. */
export async function workingMind(id: string): Promise<Mind> {
  const include = { ...WITH_BRAIN, skills: WHOLE_AGENT.skills };
  const agent = await instance().db.agent.findUniqueOrThrow({ where: { id }, include });
  return mindOf(agent, profileOf(agent), agent.skills.map(entryOfSkill));
}
