import { embed } from "ai";
import { z } from "zod";
import type { CompleteRequest, EmbedRequest } from "@/lib/runtime/turn-protocol";
import { requestedPermissions } from "@/lib/skill/permissions";
import { AppError } from "../app-error";
import { embedBuiltIn } from "../embeddings/embed-built-in";
import { embeddingModelOf } from "../models/connect-model";
import { explainModelFailure, type ModelFailure } from "../models/model-failure";
import { wholeAnswer } from "../models/stream-model";
import { estimateTokens } from "../usage/estimate-tokens";
import { type Meter, streamMetered, tokenCount } from "../usage/metered-model";
import { PAGE_SKILLS, recordUsage } from "../usage/record-usage";
import { reserveTokens } from "../usage/token-cap";
import { limitVisitor } from "../visitors/limit-visitor";
import type { Visitor } from "../visitors/visitor";
import { pageSkillSchema, trustedHead } from "./page-skills";

const skill = z.string().max(4096).describe("The key of the skill that asks.");
const text = (maxLength: number) => z.string().max(maxLength, `must be at most ${maxLength} characters long`);

export const completeSchema = z.object({
  skill,
  prompt: text(100_000).regex(/\S/, "must not be empty"),
  system: text(20_000).optional(),
  signed: pageSkillSchema.pick({ instructions: true, proof: true }).optional(),
}) satisfies z.ZodType<CompleteRequest>;

export const embedSchema = z.object({
  skill,
  text: text(20_000).min(1, "must not be empty"),
}) satisfies z.ZodType<EmbedRequest>;

/**
 * The page names the skill, and could name any. So the call also counts as the visitor's, under their limits.
 * `maySpend`: the owner has let it use the workspace's model.
 */
async function admit(visitor: Visitor, key: string): Promise<{ meter: Meter; maySpend: boolean }> {
  const { agentId, lock, settings } = visitor.mind;
  const locked = lock.find((entry) => entry.key === key);
  if (locked && !locked.permissions.llm)
    throw new AppError("forbidden", `${locked.name} does not have the "llm" permission.`);
  await limitVisitor(visitor, "llm");
  const spender = locked ? { skillKey: key, name: locked.name } : PAGE_SKILLS;
  return {
    meter: { agentId, dailyTokenCap: settings.dailyTokenCap, spender },
    maySpend: locked !== undefined || settings.pageSkillsUseModel,
  };
}

async function isVouchedFor({ mind }: Visitor, { signed }: CompleteRequest): Promise<boolean> {
  const head = signed && (await trustedHead(signed, mind.trust));
  return head ? requestedPermissions(head).llm : false;
}

function shown({ previewRole }: Visitor, { message, detail }: ModelFailure): AppError {
  return new AppError("model_failed", previewRole === "owner" ? detail : message);
}

/** `ctx.llm.complete`. The model sees nothing of the agent's prompt, tools or conversations. */
export async function completeForSkill(
  visitor: Visitor,
  input: CompleteRequest,
  signal: AbortSignal,
): Promise<{ text: string }> {
  const { meter, maySpend } = await admit(visitor, input.skill);
  if (!maySpend && !(await isVouchedFor(visitor, input))) {
    throw new AppError(
      "forbidden",
      "Only this agent's own skills, and those signed by a wallet that it trusts, may use its model. Its owner can enable or sign the skill, or let page skills use the model.",
    );
  }
  const { endpoint, settings } = visitor.mind;
  if (!endpoint) throw new AppError("no_model", "This agent has no language model.");
  const request = {
    system: input.system?.trim() ? [{ role: "system" as const, content: input.system }] : undefined,
    messages: [{ role: "user" as const, content: input.prompt }],
    maxOutputTokens: settings.maxOutputTokens,
  };
  const answer = await wholeAnswer(streamMetered(meter, endpoint, request, signal));
  if (answer.failure) throw shown(visitor, answer.failure);
  return { text: answer.text };
}

/** `ctx.llm.embed`, by the workspace's embedding model, or else the built-in one, which is free and open to any page. */
export async function embedForSkill(
  visitor: Visitor,
  input: EmbedRequest,
  signal: AbortSignal,
): Promise<{ embedding: number[] }> {
  const { meter, maySpend } = await admit(visitor, input.skill);
  const { agentId, dailyTokenCap, spender } = meter;
  const { endpoint } = visitor.mind;
  const model = maySpend && endpoint && embeddingModelOf(endpoint);
  if (!endpoint || !model) {
    const [vector] = (await embedBuiltIn([input.text])) ?? [];
    if (!vector) throw new AppError("no_model", "The built-in embedding model is not ready. Try again in a minute.");
    await recordUsage(agentId, spender, { modelCalls: 1 });
    return { embedding: Array.from(vector) };
  }

  const estimate = estimateTokens(input.text);
  const settle = await reserveTokens(agentId, dailyTokenCap, estimate);
  const { embedding, usage } = await embed({ model, value: input.text, abortSignal: signal }).catch(async (error) => {
    const failure = explainModelFailure(error, endpoint);
    if (failure.refused) await settle(0);
    throw shown(visitor, failure);
  });
  const inputTokens = tokenCount(usage.tokens, estimate);
  await settle(inputTokens);
  await recordUsage(agentId, spender, { modelCalls: 1, inputTokens });
  return { embedding };
}
