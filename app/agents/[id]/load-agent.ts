import { cache } from "react";
import { getAgent } from "@/lib/server/agents/read-agents";
import { toStorable } from "@/lib/server/field-schemas";
import { orNotFound } from "../../_page/or-not-found";
import { requireActor } from "../../_page/require-actor";

export type AgentParams = { params: Promise<{ id: string }> };

export const loadAgent = cache(async (id: string) => {
  const actor = await requireActor(`/agents/${id}`);
  return { actor, agent: await getAgent(actor, toStorable(id)).catch(orNotFound) };
});

/** For `generateMetadata`. */
export function titled(tab?: string) {
  return async ({ params }: AgentParams) => {
    const { name } = (await loadAgent((await params).id)).agent;
    return { title: tab ? `${tab} · ${name}` : name };
  };
}
