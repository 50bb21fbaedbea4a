import { listAgents } from "@/lib/server/agents/read-agents";
import { listEndpoints } from "@/lib/server/models/edit-endpoints";
import { homeWorkspace } from "@/lib/server/workspaces/list-workspaces";
import { requireActor } from "../_page/require-actor";
import { firstValue, type SearchParams } from "../_page/search-params";
import { Models } from "./models";

export const metadata = { title: "Models" };

export default async function ModelsPage({ searchParams }: { searchParams: SearchParams }) {
  const actor = await requireActor("/models");
  const { id } = await homeWorkspace(actor);
  const agentId = firstValue((await searchParams).agent);
  const agent = agentId ? (await listAgents(actor, id)).find((other) => other.id === agentId) : undefined;
  return (
    <Models
      workspaceId={id}
      endpoints={await listEndpoints(actor, id)}
      cameFrom={agent && { id: agent.id, name: agent.name }}
    />
  );
}
