import { instance } from "../instance/instance";
import { type MessageRow, WITH_CALLS } from "./message-view";

export const RECENT_MESSAGES = 200;

/** What the visitor and the model still see of a conversation, oldest first. */
export async function recentMessages(conversationId: string): Promise<MessageRow[]> {
  const rows = await instance().db.message.findMany({
    where: { conversationId, replaced: false },
    include: WITH_CALLS,
    orderBy: { position: "desc" },
    take: RECENT_MESSAGES,
  });
  return rows.reverse();
}
