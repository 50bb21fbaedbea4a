import { shuffleCharacter } from "@/lib/avatar/character";
import type { Address } from "@/lib/skill/bundle";
import type { Actor } from "../auth/actor";
import type { Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { requireWorkspace } from "../workspaces/access";
import { admitting, type TrustSettings, trustColumns, trustOf } from "./agent-trust";
import { type AgentView, agentView } from "./agent-view";
import { requireAgent, WHOLE_AGENT } from "./load-agent";
import type { Profile } from "./profile";
import { starterAgent } from "./starter-agent";

async function update(id: string, data: Prisma.AgentUpdateInput): Promise<AgentView> {
  return agentView(await instance().db.agent.update({ where: { id }, data, include: WHOLE_AGENT }));
}

export async function createAgent(actor: Actor, workspaceId: string, profile: Partial<Profile>): Promise<AgentView> {
  await requireWorkspace(actor, workspaceId, "editor");
  const data = {
    workspaceId,
    ...(await starterAgent({ name: "New agent", character: shuffleCharacter(), ...profile })),
  };
  return agentView(await instance().db.agent.create({ data, include: WHOLE_AGENT }));
}

/** Changes only the fields given, so two people editing different ones do not undo each other. */
export async function updateAgent(actor: Actor, agentId: string, changes: Partial<Profile>): Promise<AgentView> {
  await requireAgent(actor, agentId, "editor");
  return update(agentId, changes);
}

/** Takes effect at once, on the published revision too. */
export async function setTrust(actor: Actor, agentId: string, settings: TrustSettings): Promise<AgentView> {
  await requireAgent(actor, agentId, "owner");
  return update(agentId, trustColumns(settings));
}

export async function trustPublisher(actor: Actor, agentId: string, publisher: Address): Promise<AgentView> {
  const agent = await requireAgent(actor, agentId, "owner");
  return update(agentId, trustColumns(admitting(trustOf(agent), publisher)));
}

export async function deleteAgent(actor: Actor, agentId: string): Promise<void> {
  await requireAgent(actor, agentId, "owner");
  await instance().db.agent.deleteMany({ where: { id: agentId } });
}
