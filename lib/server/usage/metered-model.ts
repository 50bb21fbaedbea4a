import type { ModelEndpoint } from "../db/generated/client";
import { instance } from "../instance/instance";
import { type ModelAnswer, type ModelRequest, streamModel } from "../models/stream-model";
import { estimateTokens } from "./estimate-tokens";
import { recordUsage, type Spender } from "./record-usage";
import { reserveTokens } from "./token-cap";

export interface Meter {
  agentId: string;
  dailyTokenCap: number;
  spender: Spender;
}

/** Keeps a provider's figure within what the counters can hold. */
export const tokenCount = (reported: number | undefined, estimate: number) =>
  reported !== undefined && reported > 0 ? Math.min(Math.ceil(reported), 10_000_000) : estimate;

/** The only way from a visitor to a language model: within the agent's daily cap, and counted. */
export async function* streamMetered(
  { agentId, dailyTokenCap, spender }: Meter,
  endpoint: ModelEndpoint,
  request: ModelRequest,
  signal: AbortSignal,
): AsyncGenerator<string, ModelAnswer> {
  const estimate = estimateTokens(JSON.stringify(request));
  const settle = await reserveTokens(agentId, dailyTokenCap, estimate + request.maxOutputTokens);
  const answer = yield* streamModel(endpoint, request, signal);
  const { usage, failure } = answer;
  if (failure) instance().log.warn({ agentId, detail: failure.detail }, "A model request failed");
  if (failure?.refused) {
    await settle(0);
    return answer;
  }

  const inputTokens = tokenCount(usage?.inputTokens, estimate);
  const written = answer.text + answer.calls.map((call) => JSON.stringify(call.args)).join("");
  const outputTokens = tokenCount(usage?.outputTokens, estimateTokens(written));
  const cachedTokens = tokenCount(usage?.inputTokenDetails.cacheReadTokens, 0);
  // No one knows what a provider charges for a stream that was stopped or cut, so its whole reservation stands.
  if (usage) await settle(inputTokens + outputTokens);
  await recordUsage(agentId, spender, { modelCalls: 1, inputTokens, cachedTokens, outputTokens });
  return answer;
}
