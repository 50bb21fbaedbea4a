import { z } from "zod";
import type { Actor } from "../auth/actor";
import type { ModelEndpoint, Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { seal, unseal } from "../secrets/seal";
import { requireRole } from "../workspaces/access";
import { localHostOf } from "./local-host";

export const providerSchema = z.enum(["anthropic", "openai"]).describe("openai is any server with OpenAI's protocol.");

export const endpointSchema = z.object({
  id: z.string(),
  provider: providerSchema,
  baseUrl: z.string(),
  model: z.string(),
  embeddingModel: z.string().nullable(),
  hasKey: z.boolean(),
  localHost: z.string().nullable().describe("The host and port on this machine that an owner has allowed."),
});
export type EndpointView = z.output<typeof endpointSchema>;

export const OLDEST_FIRST: Prisma.ModelEndpointOrderByWithRelationInput[] = [{ createdAt: "asc" }, { id: "asc" }];

export function endpointView(row: ModelEndpoint): EndpointView {
  const { id, provider, baseUrl, model, embeddingModel } = row;
  const localHost = row.localHost === localHostOf(baseUrl) ? row.localHost : null;
  return { id, provider, baseUrl, model, embeddingModel, hasKey: row.sealedKey !== null, localHost };
}

export async function requireEndpoint(actor: Actor, id: string): Promise<ModelEndpoint> {
  return requireRole(actor, "owner", await instance().db.modelEndpoint.findUnique({ where: { id } }), "That model");
}

type Place = Pick<ModelEndpoint, "id" | "baseUrl">;

const keyUse = ({ id, baseUrl }: Place) => `model ${id} at ${baseUrl}`;

export const sealKey = (key: string, place: Place) => seal(key, keyUse(place));

export const keyOf = (row: ModelEndpoint) => (row.sealedKey === null ? "" : unseal(row.sealedKey, keyUse(row)));
