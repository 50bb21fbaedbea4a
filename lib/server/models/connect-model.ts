import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { EmbeddingModel, LanguageModel } from "ai";
import type { ModelEndpoint } from "../db/generated/client";
import { instance } from "../instance/instance";
import { endpointView, keyOf } from "./endpoint-view";

/** For one request, with all of its stream. */
export const MODEL_TIMEOUT_MS = 300_000;

function guardedFetch(endpoint: ModelEndpoint): typeof fetch {
  const privateHost = endpointView(endpoint).localHost ?? undefined;
  return (input, init) =>
    instance().fetch(input, { ...init, privateHost, redirect: "error", timeoutMs: MODEL_TIMEOUT_MS });
}

function openAiCompatible(endpoint: ModelEndpoint) {
  const isOpenAi = new URL(endpoint.baseUrl).hostname === "api.openai.com";
  return createOpenAICompatible({
    name: "compatible",
    baseURL: endpoint.baseUrl,
    apiKey: keyOf(endpoint),
    fetch: guardedFetch(endpoint),
    includeUsage: true,
    // OpenAI's reasoning models refuse the name that every other server expects.
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...body,
      [isOpenAi ? "max_completion_tokens" : "max_tokens"]: max_tokens,
    }),
  });
}

export function languageModelOf(endpoint: ModelEndpoint): LanguageModel {
  if (endpoint.provider === "openai") return openAiCompatible(endpoint).chatModel(endpoint.model);
  // The key is a string even when there is none. Otherwise the SDK would send the operator's ANTHROPIC_API_KEY.
  const settings = { baseURL: endpoint.baseUrl, apiKey: keyOf(endpoint), fetch: guardedFetch(endpoint) };
  return createAnthropic(settings).messages(endpoint.model);
}

export function embeddingModelOf(endpoint: ModelEndpoint): EmbeddingModel | null {
  return endpoint.embeddingModel ? openAiCompatible(endpoint).embeddingModel(endpoint.embeddingModel) : null;
}
