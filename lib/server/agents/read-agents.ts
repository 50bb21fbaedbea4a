import type { Actor } from "../auth/actor";
import { instance } from "../instance/instance";
import { requireWorkspace } from "../workspaces/access";
import { type AgentView, agentView } from "./agent-view";
import { requireAgent, WHOLE_AGENT } from "./load-agent";

export async function listAgents(actor: Actor, workspaceId: string): Promise<AgentView[]> {
  await requireWorkspace(actor, workspaceId, "viewer");
  const agents = await instance().db.agent.findMany({
    where: { workspaceId },
    include: WHOLE_AGENT,
    orderBy: { createdAt: "asc" },
  });
  return agents.map(agentView);
}

export async function getAgent(actor: Actor, agentId: string): Promise<AgentView> {
  return agentView(await requireAgent(actor, agentId, "viewer"));
}
