import { failure } from "@/lib/runtime/tool-result";
import { AppError, notFound } from "../app-error";
import type { Prisma } from "../db/generated/client";
import { toStorable } from "../field-schemas";
import { newId } from "../new-id";
import type { Visitor } from "../visitors/visitor";
import { keepResult } from "./stored-values";

export const MAX_MESSAGES = 2000;

type Changes = { runId?: string | null; rounds?: number };

/** Writes the row first, so that until the transaction ends all other changes to the conversation wait. */
export async function holdConversation(
  tx: Prisma.TransactionClient,
  visitor: Visitor,
  id: string,
  changes: Changes = {},
): Promise<void> {
  const data = { ...changes, updatedAt: new Date() };
  const { count } = await tx.conversation.updateMany({ where: { id, visitorId: visitor.id }, data });
  if (count === 0) throw notFound("That conversation");
}

/** Holds a conversation that has room for another message, or begins one. Gives its id. */
export async function holdOrBegin(
  tx: Prisma.TransactionClient,
  visitor: Visitor,
  { conversationId, title }: { conversationId?: string; title: string },
  changes: Changes = {},
): Promise<string> {
  if (conversationId === undefined) {
    const id = newId();
    const owners = { agentId: visitor.mind.agentId, visitorId: visitor.id };
    await tx.conversation.createMany({ data: { id, ...owners, title: toStorable(title.slice(0, 120)), ...changes } });
    await tx.visitor.updateMany({ where: { id: visitor.id }, data: { activeAt: new Date() } });
    return id;
  }
  await holdConversation(tx, visitor, conversationId, changes);
  if ((await tx.message.count({ where: { conversationId } })) >= MAX_MESSAGES) {
    throw new AppError("too_large", `A conversation can have at most ${MAX_MESSAGES} messages. Start a new one.`);
  }
  return conversationId;
}

export const pendingIn = (conversationId: string) => ({ message: { conversationId }, result: null });

/** Providers refuse a history in which a call has no result. */
export async function abandonPendingCalls(tx: Prisma.TransactionClient, conversationId: string): Promise<void> {
  const result = keepResult(failure("The visitor moved on before this call's result arrived. It may have run."));
  await tx.toolCall.updateMany({ where: pendingIn(conversationId), data: { result } });
}
