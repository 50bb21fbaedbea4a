import { deleteExpiredConversations } from "../conversations/delete-expired";
import type { Job } from "./job";

export const expireConversations: Job = {
  name: "expire-conversations",
  cron: "0 * * * *",
  run: deleteExpiredConversations,
};
