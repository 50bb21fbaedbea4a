import { api } from "@/lib/api/client";
import type { AgentView } from "@/lib/server/agents/agent-view";

export const agentApi = api.agents[":agentId"];

/** Sends a request that answers with the agent, and shows that answer. */
export type Send = (request: (param: { agentId: string }) => Promise<AgentView>) => Promise<AgentView>;
