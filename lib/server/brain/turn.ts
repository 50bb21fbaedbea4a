import { z } from "zod";
import type { TurnEnd, TurnEvent, TurnRequest } from "@/lib/runtime/turn-protocol";
import { isShownError } from "../app-error";
import { recentMessages } from "../conversations/recent-messages";
import { beginRound, finishRound, type Run, untilOvertaken } from "../conversations/run";
import { takeInput, turnInputSchema } from "../conversations/take-input";
import { idSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { shownMessage } from "../shown-error";
import { limitVisitor } from "../visitors/limit-visitor";
import type { Visitor } from "../visitors/visitor";
import { matchRound } from "./match-round";
import type { Mind } from "./mind";
import { modelRound } from "./model-round";
import { pageStateSchema } from "./page-skills";
import { buildPrompt, type Prompt } from "./prompt";
import type { RoundEvents, RoundInput } from "./round";

export const turnRequestSchema = z.object({
  conversationId: idSchema.optional(),
  input: turnInputSchema,
  page: pageStateSchema,
}) satisfies z.ZodType<TurnRequest>;

const STOPPED: TurnEnd = { type: "end", reason: "stopped" };

function errorEvent(error: unknown) {
  return { type: "error", code: isShownError(error) ? error.code : "internal", message: shownMessage(error) } as const;
}

async function* playRound(input: RoundInput): RoundEvents {
  try {
    return yield* input.mind.endpoint ? modelRound(input, input.mind.endpoint) : matchRound(input);
  } catch (error) {
    const end = errorEvent(error);
    return { message: { text: "", status: "failed", error: end.message }, calls: [], end };
  }
}

async function* loop(mind: Mind, prompt: Prompt, run: Run, signal: AbortSignal): AsyncGenerator<TurnEvent, TurnEnd> {
  const { maxRounds } = mind.settings;
  while (!signal.aborted) {
    const rows = await recentMessages(run.conversationId);
    const begun = await beginRound(run, maxRounds);
    if (begun === "stopped") break;
    if (begun === "round-cap") {
      return {
        type: "end",
        reason: "round-cap",
        message: `The agent stopped at its limit of ${maxRounds} steps for one message.`,
      };
    }
    yield { type: "message", id: begun.messageId };
    const { message, calls, end } = yield* playRound({ mind, prompt, rows, signal });
    if (!(await finishRound(run, begun.messageId, message, calls))) break;
    if (calls.length === 0) return end;

    for (const { id, tool, args, result } of calls)
      if (result) yield { type: "server-call", id, tool, args, ok: result.ok };
    const pending = calls.flatMap(({ id, tool, args, result }) => (result ? [] : [{ id, tool, args }]));
    if (pending.length > 0) return { type: "waiting", calls: pending };
  }
  return STOPPED;
}

async function* think(
  { mind, previewRole }: Visitor,
  prompt: Prompt,
  run: Run,
  signal: AbortSignal,
): AsyncGenerator<TurnEvent, TurnEnd> {
  const over = new AbortController();
  untilOvertaken(run, over.signal)
    .catch((error) => instance().log.error({ err: error }, "A turn could not learn whether it was stopped"))
    .finally(() => over.abort());
  try {
    const end = yield* loop(mind, prompt, run, AbortSignal.any([signal, over.signal]));
    return end.type === "error" && previewRole !== "owner" ? { ...end, detail: undefined } : end;
  } catch (error) {
    return errorEvent(error);
  } finally {
    over.abort();
  }
}

/**
 * Takes a message, results or a retry, and throws when it is refused. Read the events to their end even after
 * `signal` has aborted: on the way there, what was said and spent is stored.
 */
export async function startTurn(
  visitor: Visitor,
  request: TurnRequest,
): Promise<(signal: AbortSignal) => AsyncGenerator<TurnEvent>> {
  const { mind } = visitor;
  const isResumed = request.input.type === "results";
  // Results need no limit of their own: each is taken once, and the rounds are capped.
  if (!isResumed) await limitVisitor(visitor, "messages");
  const { run, pending } = await takeInput(visitor, request);
  const prompt = await buildPrompt(mind, request.page);
  return async function* (signal) {
    yield { type: "start", conversationId: run.conversationId, hasModel: mind.endpoint !== null };
    if (pending.length > 0) yield { type: "waiting", calls: pending };
    else if (isResumed && !mind.endpoint) yield { type: "end", reason: "done" };
    else yield yield* think(visitor, prompt, run, signal);
  };
}
