import { z } from "zod";
import { AppError } from "../app-error";
import type { Actor } from "../auth/actor";
import { textSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { requireWorkspace } from "../workspaces/access";
import {
  type EndpointView,
  endpointView,
  OLDEST_FIRST,
  providerSchema,
  requireEndpoint,
  sealKey,
} from "./endpoint-view";
import { localHostOf } from "./local-host";

const MAX_ENDPOINTS = 20;
const DEFAULT_URLS = { anthropic: "https://api.anthropic.com/v1", openai: "https://api.openai.com/v1" };

const modelName = textSchema(200).trim().min(1, "must not be empty");

const baseUrlSchema = textSchema(500)
  .trim()
  .refine(
    (text) => /^https?:\/\/[^@?#]+$/.test(text) && URL.canParse(text),
    "must be an http or https URL with no credentials or query, such as http://localhost:11434/v1",
  );

export const endpointInputSchema = z
  .strictObject({
    provider: providerSchema,
    baseUrl: baseUrlSchema.optional().describe("The provider's own address when left out."),
    model: modelName,
    embeddingModel: modelName.nullable().optional().describe("Without one, the built-in model embeds."),
    apiKey: z
      .string()
      .trim()
      .regex(/^[!-~]{1,4096}$/, "must be the key alone, with no spaces or accented letters")
      .nullable()
      .optional()
      .describe("Never given back. Leave it out to keep the stored key; null removes it."),
  })
  .refine(({ provider, embeddingModel }) => provider === "openai" || !embeddingModel, {
    path: ["embeddingModel"],
    message: "must be left out: Anthropic has no embedding models",
  });
type EndpointInput = z.output<typeof endpointInputSchema>;

function columns(id: string, { provider, model, embeddingModel = null, apiKey, ...input }: EndpointInput) {
  const baseUrl = new URL(input.baseUrl ?? DEFAULT_URLS[provider]).href.replace(/\/+$/, "");
  return { provider, baseUrl, model, embeddingModel, sealedKey: apiKey ? sealKey(apiKey, { id, baseUrl }) : null };
}

/** The first is the one that agents use unless they name another. */
export async function listEndpoints(actor: Actor, workspaceId: string): Promise<EndpointView[]> {
  await requireWorkspace(actor, workspaceId, "owner");
  const rows = await instance().db.modelEndpoint.findMany({ where: { workspaceId }, orderBy: OLDEST_FIRST });
  return rows.map(endpointView);
}

export async function createEndpoint(actor: Actor, workspaceId: string, input: EndpointInput): Promise<EndpointView> {
  if ((await listEndpoints(actor, workspaceId)).length >= MAX_ENDPOINTS) {
    throw new AppError("too_large", `A workspace can have at most ${MAX_ENDPOINTS} models.`);
  }
  const id = newId();
  return endpointView(await instance().db.modelEndpoint.create({ data: { id, workspaceId, ...columns(id, input) } }));
}

export async function updateEndpoint(actor: Actor, id: string, input: EndpointInput): Promise<EndpointView> {
  const before = await requireEndpoint(actor, id);
  const data = columns(id, input);
  if (input.apiKey === undefined && before.sealedKey !== null) {
    if (data.baseUrl !== before.baseUrl) {
      throw new AppError(
        "invalid_request",
        "apiKey: a stored key never goes to a new address. Enter it again, or remove it.",
      );
    }
    data.sealedKey = before.sealedKey;
  }
  return endpointView(await instance().db.modelEndpoint.update({ where: { id }, data }));
}

export async function deleteEndpoint(actor: Actor, id: string): Promise<void> {
  await requireEndpoint(actor, id);
  await instance().db.modelEndpoint.deleteMany({ where: { id } });
}

/** Lets this endpoint's requests, and no others, reach exactly its host and port on this machine. */
export async function allowLocalEndpoint(actor: Actor, id: string): Promise<EndpointView> {
  const { baseUrl } = await requireEndpoint(actor, id);
  const localHost = localHostOf(baseUrl);
  if (!localHost) {
    throw new AppError(
      "forbidden",
      "An owner can allow a model server only when both it and Troupe are on loopback alone. " +
        `The operator can add ${new URL(baseUrl).host} to TROUPE_ALLOW_PRIVATE_HOSTS.`,
    );
  }
  return endpointView(await instance().db.modelEndpoint.update({ where: { id }, data: { localHost } }));
}
