import { setTimeout } from "node:timers/promises";
import type { ToolResult } from "@/lib/runtime/tool-result";
import type { Message, Prisma } from "../db/generated/client";
import { toStorable } from "../field-schemas";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { keepArgs, keepResult } from "./stored-values";

/** In one round. */
export const MAX_CALLS = 16;
const WATCH_MS = 500;

/** One response's work on a conversation. It may add to it only while the conversation's row names it. */
export interface Run {
  id: string;
  conversationId: string;
}

export interface NewCall {
  id: string;
  tool: string;
  skill?: { key: string; name: string } | null;
  args: unknown;
  /** A call without one is the browser's to run. */
  result?: ToolResult;
}

export type Round = Pick<Message, "text" | "status"> & Partial<Pick<Message, "suggestions" | "error" | "errorDetail">>;

const whileCurrent = ({ id, conversationId }: Run) => ({ id: conversationId, runId: id });

/** Adds the message that a round will fill, so that it keeps its place whatever happens next. */
export function beginRound(run: Run, maxRounds: number): Promise<{ messageId: string } | "stopped" | "round-cap"> {
  return instance().db.$transaction(async (tx) => {
    const [held] = await tx.conversation.updateManyAndReturn({
      where: whileCurrent(run),
      data: { rounds: { increment: 1 } },
    });
    if (!held) return "stopped";
    if (held.rounds > maxRounds) return "round-cap";
    const messageId = newId();
    await tx.message.createMany({
      data: { id: messageId, conversationId: held.id, role: "assistant", status: "unfinished" },
    });
    return { messageId };
  });
}

function callRow(messageId: string, { id, tool, skill, args, result }: NewCall): Prisma.ToolCallCreateManyInput {
  return {
    id,
    messageId,
    runner: result ? "server" : "browser",
    tool: toStorable(tool),
    skill: skill && toStorable(skill.name),
    skillKey: skill?.key,
    args: keepArgs(args),
    result: result && keepResult(result),
  };
}

/** False when the run has been stopped or overtaken. Then the text that the visitor saw is kept, but no call is made. */
export function finishRound(run: Run, messageId: string, round: Round, calls: NewCall[]): Promise<boolean> {
  return instance().db.$transaction(async (tx) => {
    const { count } = await tx.conversation.updateMany({ where: whileCurrent(run), data: { updatedAt: new Date() } });
    const status = count === 0 ? "unfinished" : round.status;
    await tx.message.updateMany({ where: { id: messageId }, data: { ...round, text: toStorable(round.text), status } });
    if (count > 0 && calls.length > 0)
      await tx.toolCall.createMany({ data: calls.map((call) => callRow(messageId, call)) });
    return count > 0;
  });
}

/** Settles once the run may no longer write, whichever instance took that right away, or when `done` aborts. */
export async function untilOvertaken(run: Run, done: AbortSignal): Promise<void> {
  const { db } = instance();
  while (await setTimeout(WATCH_MS, true, { signal: done }).catch(() => false)) {
    if ((await db.conversation.count({ where: whileCurrent(run) })) === 0) return;
  }
}
