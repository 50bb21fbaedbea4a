import { cache } from "react";
import { getAgent } from "@/lib/server/agents/read-agents";
import { toStorable } from "@/lib/server/field-schemas";
import { instance } from "@/lib/server/instance/instance";
import { orNotFound } from "../../_page/or-not-found";
import { requireActor } from "../../_page/require-actor";
import { Builder } from "./builder";

type Props = { params: Promise<{ id: string }> };

const load = cache(async (id: string) => {
  const actor = await requireActor(`/agents/${id}`);
  return { actor, agent: await getAgent(actor, toStorable(id)).catch(orNotFound) };
});

export async function generateMetadata({ params }: Props) {
  return { title: (await load((await params).id)).agent.name };
}

export default async function BuilderPage({ params }: Props) {
  const { actor, agent } = await load((await params).id);
  return <Builder key={agent.id} initial={agent} address={actor.address} origin={instance().url} />;
}
