import { z } from "zod";
import type { PendingCall, TurnInput, TurnRequest } from "@/lib/runtime/turn-protocol";
import { AppError } from "../app-error";
import type { Prisma } from "../db/generated/client";
import { idSchema, textSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { recordUsage, spenderOf } from "../usage/record-usage";
import { limitStorage } from "../visitors/limit-storage";
import type { Visitor } from "../visitors/visitor";
import { abandonPendingCalls, holdConversation, holdOrBegin, pendingIn } from "./hold-conversation";
import { callView } from "./message-view";
import { MAX_CALLS, type Run } from "./run";
import { keepResult, resultSchema } from "./stored-values";

export const turnInputSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), text: textSchema(8000).trim().min(1, "must not be empty") }),
  z.object({
    type: z.literal("results"),
    results: z
      .array(z.object({ id: idSchema, result: resultSchema }))
      .min(1)
      .max(MAX_CALLS),
  }),
  z.object({ type: z.literal("retry") }),
]) satisfies z.ZodType<TurnInput>;

type Results = Extract<TurnInput, { type: "results" }>["results"];

async function addMessage(tx: Prisma.TransactionClient, conversationId: string, text: string): Promise<void> {
  await abandonPendingCalls(tx, conversationId);
  await tx.message.createMany({ data: { id: newId(), conversationId, role: "user", text } });
}

/** Rounds that called tools stay, so that asking again never repeats what a tool did. */
async function takeBackAnswer(tx: Prisma.TransactionClient, conversationId: string): Promise<void> {
  await abandonPendingCalls(tx, conversationId);
  const asked = await tx.message.findFirst({
    where: { conversationId, role: "user", text: { not: "" } },
    orderBy: { position: "desc" },
  });
  if (!asked) throw new AppError("conflict", "There is no message to answer again.");
  await tx.message.updateMany({
    where: { conversationId, role: "assistant", position: { gt: asked.position }, calls: { none: {} } },
    data: { replaced: true },
  });
}

/** Results have no rate limit, so only those that are waited for count: made-up ones use up nothing. */
async function limitResults(visitor: Visitor, conversationId: string, results: Results): Promise<void> {
  const waiting = await instance().db.toolCall.findMany({ where: pendingIn(conversationId), select: { id: true } });
  const due = waiting.flatMap((call) => results.find(({ id }) => id === call.id) ?? []);
  if (due.length > 0)
    await limitStorage(
      visitor,
      due.map(({ result }) => keepResult(result)),
    );
}

async function takeResults(visitor: Visitor, run: Run, results: Results): Promise<PendingCall[]> {
  const { taken, pending } = await instance().db.$transaction(async (tx) => {
    await holdConversation(tx, visitor, run.conversationId, { runId: run.id });
    const waiting = await tx.toolCall.findMany({ where: pendingIn(run.conversationId), orderBy: { position: "asc" } });
    const open = new Map(waiting.map((call) => [call.id, call]));
    const answered = [];
    for (const { id, result } of results) {
      const call = open.get(id);
      if (!call) throw new AppError("conflict", `The call ${id} is not waiting for a result.`);
      open.delete(id);
      const durationMs = Math.min(Date.now() - call.createdAt.getTime(), 2 ** 31 - 1);
      await tx.toolCall.updateMany({ where: { id }, data: { result: keepResult(result), durationMs } });
      answered.push({ ...call, ok: result.ok, durationMs });
    }
    return { taken: answered, pending: [...open.values()] };
  });
  for (const { skillKey, skill, ok, durationMs } of taken) {
    await recordUsage(visitor.mind.agentId, spenderOf(skillKey, skill), {
      toolCalls: 1,
      toolFailures: ok ? 0 : 1,
      toolMs: durationMs,
    });
  }
  return pending.map(callView).map(({ id, tool, args }) => ({ id, tool, args }));
}

/** Stores what the page sent, and makes a new run the conversation's only writer. Gives the calls still pending. */
export async function takeInput(
  visitor: Visitor,
  { conversationId, input }: TurnRequest,
): Promise<{ run: Run; pending: PendingCall[] }> {
  const id = newId();
  if (conversationId === undefined && input.type !== "message") {
    throw new AppError("invalid_request", "conversationId: is needed for anything but a first message");
  }
  if (conversationId !== undefined && input.type === "results") {
    await limitResults(visitor, conversationId, input.results);
    const run = { id, conversationId };
    return { run, pending: await takeResults(visitor, run, input.results) };
  }
  const text = input.type === "message" ? input.text : "";
  await limitStorage(visitor, [text]);
  return instance().db.$transaction(async (tx) => {
    const held = await holdOrBegin(tx, visitor, { conversationId, title: text }, { runId: id, rounds: 0 });
    await (text ? addMessage(tx, held, text) : takeBackAnswer(tx, held));
    return { run: { id, conversationId: held }, pending: [] };
  });
}
