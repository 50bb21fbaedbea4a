import { z } from "zod";
import type { ChatState, StoredConversation } from "@/lib/runtime/turn-protocol";
import { notFound } from "../app-error";
import { instance } from "../instance/instance";
import { limitVisitor } from "../visitors/limit-visitor";
import type { Visitor } from "../visitors/visitor";
import { abandonPendingCalls, holdConversation } from "./hold-conversation";
import { messageSchema, messageView, thumbSchema } from "./message-view";
import { recentMessages } from "./recent-messages";

export const conversationSchema = z.object({ id: z.string(), messages: z.array(messageSchema) });
export const chatStateSchema = z.object({ hasModel: z.boolean(), conversation: conversationSchema.nullable() });
export const thumbInputSchema = z.strictObject({ thumb: thumbSchema.nullable() });

async function findConversation(visitor: Visitor, id?: string): Promise<StoredConversation | null> {
  await limitVisitor(visitor, "reads");
  const row = await instance().db.conversation.findFirst({
    where: { id, visitorId: visitor.id },
    orderBy: { updatedAt: "desc" },
  });
  return row && { id: row.id, messages: (await recentMessages(row.id)).map(messageView) };
}

export async function getChatState(visitor: Visitor): Promise<ChatState> {
  return { hasModel: visitor.mind.endpoint !== null, conversation: await findConversation(visitor) };
}

export async function restoreConversation(visitor: Visitor, id: string): Promise<StoredConversation> {
  const conversation = await findConversation(visitor, id);
  if (!conversation) throw notFound("That conversation");
  return conversation;
}

/** Erases it for the owner too, and so ends its turn. */
export async function clearConversation(visitor: Visitor, id: string): Promise<void> {
  const { count } = await instance().db.conversation.deleteMany({ where: { id, visitorId: visitor.id } });
  if (count === 0) throw notFound("That conversation");
}

/** Ends the turn, whichever instance runs it, and gives up on its pending calls. */
export async function stopTurn(visitor: Visitor, id: string): Promise<void> {
  await instance().db.$transaction(async (tx) => {
    await holdConversation(tx, visitor, id, { runId: null });
    await abandonPendingCalls(tx, id);
  });
}

export async function setThumb(
  visitor: Visitor,
  messageId: string,
  data: z.output<typeof thumbInputSchema>,
): Promise<void> {
  await limitVisitor(visitor, "records");
  const where = { id: messageId, role: "assistant" as const, conversation: { visitorId: visitor.id } };
  if ((await instance().db.message.updateMany({ where, data })).count === 0) throw notFound("That answer");
}
