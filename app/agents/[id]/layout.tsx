import type { ReactNode } from "react";
import { getBrain } from "@/lib/server/brain/edit-settings";
import { instance } from "@/lib/server/instance/instance";
import { Builder } from "./builder";
import { type AgentParams, loadAgent } from "./load-agent";

export default async function BuilderLayout({ params, children }: AgentParams & { children: ReactNode }) {
  const { actor, agent } = await loadAgent((await params).id);
  const brain = await getBrain(actor, agent.id);
  return (
    <Builder key={agent.id} initial={{ agent, brain }} address={actor.address} origin={instance().url}>
      {children}
    </Builder>
  );
}
