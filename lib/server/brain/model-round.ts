import { failure } from "@/lib/runtime/tool-result";
import { MAX_CALLS, type NewCall } from "../conversations/run";
import type { ModelEndpoint } from "../db/generated/client";
import type { ModelAnswer } from "../models/stream-model";
import { newId } from "../new-id";
import { streamMetered } from "../usage/metered-model";
import { recordUsage, spenderOf, THE_AGENT } from "../usage/record-usage";
import { LOAD_SKILL, loadSkill } from "./load-skill";
import { modelRequest } from "./model-request";
import type { RoundEvents, RoundInput, RoundOutcome } from "./round";

/** Only a well-formed call of an offered tool reaches the browser. The model is told what was wrong with any other. */
async function route(
  { mind, prompt }: RoundInput,
  { name, args, invalid }: ModelAnswer["calls"][number],
  index: number,
): Promise<NewCall> {
  const call = { id: newId(), tool: name.slice(0, 64) || "unnamed", args };
  const refuse = (reason: string) => ({ ...call, result: failure(reason) });
  if (!prompt.definitions.some((tool) => tool.name === name)) return refuse("There is no tool of this name.");
  if (invalid) return refuse("The arguments are not valid JSON.");
  if (index >= MAX_CALLS) return refuse(`At most ${MAX_CALLS} tools can be called at once.`);

  const offered = prompt.tools.find(({ modelName }) => modelName === name);
  if (offered) return { ...call, tool: offered.name, skill: offered.skill };
  const { skill, result } = await loadSkill(prompt.skills, args);
  const counts = { toolCalls: 1, toolFailures: result.ok ? 0 : 1 };
  await recordUsage(mind.agentId, spenderOf(skill?.key ?? null, skill?.name ?? null), counts);
  return { ...call, tool: LOAD_SKILL.name, skill, result };
}

function outcomeOf({ text, ending, failure }: ModelAnswer): Omit<RoundOutcome, "calls"> {
  if (failure) {
    const { message, detail } = failure;
    return {
      message: { text, status: "failed", error: message, errorDetail: detail },
      end: { type: "error", code: "model_failed", message, detail },
    };
  }
  if (ending === "stopped") return { message: { text, status: "unfinished" }, end: { type: "end", reason: "stopped" } };
  const tooLong = {
    type: "end",
    reason: "length",
    message: "The answer reached this agent's limit on length.",
  } as const;
  return { message: { text, status: "done" }, end: ending === "length" ? tooLong : { type: "end", reason: "done" } };
}

export async function* modelRound(input: RoundInput, endpoint: ModelEndpoint): RoundEvents {
  const { mind, prompt, rows, signal } = input;
  const meter = { agentId: mind.agentId, dailyTokenCap: mind.settings.dailyTokenCap, spender: THE_AGENT };
  const stream = streamMetered(meter, endpoint, modelRequest(mind, prompt, rows), signal);
  let next = await stream.next();
  for (; !next.done; next = await stream.next()) yield { type: "text", text: next.value };
  const calls = await Promise.all(next.value.calls.map((call, index) => route(input, call, index)));
  return { ...outcomeOf(next.value), calls };
}
