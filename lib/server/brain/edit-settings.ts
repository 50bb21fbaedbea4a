import type { z } from "zod";
import { requireAgent } from "../agents/load-agent";
import { notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { idSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { endpointSchema } from "../models/endpoint-view";
import { endpointOf, WITH_BRAIN } from "./mind";
import { settingsOf, settingsSchema } from "./settings";

const choiceSchema = settingsSchema.extend({
  endpointId: idSchema.nullable().describe("Null for the workspace's first model."),
});

export const brainChangesSchema = choiceSchema.partial();

export const brainSchema = choiceSchema.extend({
  model: endpointSchema
    .pick({ id: true, provider: true, model: true })
    .nullable()
    .describe("The one that it uses now."),
});
export type BrainView = z.output<typeof brainSchema>;

export async function getBrain(actor: Actor, agentId: string): Promise<BrainView> {
  await requireAgent(actor, agentId, "viewer");
  const agent = await instance().db.agent.findUniqueOrThrow({ where: { id: agentId }, include: WITH_BRAIN });
  const endpoint = endpointOf(agent);
  return {
    ...settingsOf(agent.brain),
    endpointId: agent.brain?.endpointId ?? null,
    model: endpoint && { id: endpoint.id, provider: endpoint.provider, model: endpoint.model },
  };
}

/** Changes only the fields given. Takes effect at once, on the published revision too. */
export async function updateBrain(
  actor: Actor,
  agentId: string,
  { endpointId, ...changes }: z.output<typeof brainChangesSchema>,
): Promise<BrainView> {
  const { workspaceId } = await requireAgent(actor, agentId, "owner");
  await instance().db.$transaction(async (tx) => {
    if (endpointId != null && !(await tx.modelEndpoint.findUnique({ where: { id: endpointId, workspaceId } }))) {
      throw notFound("That model");
    }
    await tx.brain.createMany({ data: { agentId }, skipDuplicates: true });
    await tx.$executeRaw`UPDATE "Brain" SET "settings" = "settings" || ${JSON.stringify(changes)}::jsonb WHERE "agentId" = ${agentId}`;
    if (endpointId !== undefined) await tx.brain.update({ where: { agentId }, data: { endpointId } });
  });
  return getBrain(actor, agentId);
}
