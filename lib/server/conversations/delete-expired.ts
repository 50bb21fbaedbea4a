import { DEFAULT_SETTINGS } from "../brain/settings";
import { instance } from "../instance/instance";
import { startOfDay } from "../usage/day";

const IDLE_VISITOR_DAYS = 180;

/** Deletes conversations past their agent's retention, and the visitors and counters that no longer count. */
export async function deleteExpiredConversations(): Promise<void> {
  const { db } = instance();
  await db.$executeRaw`
    DELETE FROM "Conversation" AS c
    WHERE c."updatedAt" < (now() AT TIME ZONE 'UTC') - make_interval(days => COALESCE(
      (SELECT ("settings" ->> 'retentionDays')::int FROM "Brain" WHERE "agentId" = c."agentId"),
      ${DEFAULT_SETTINGS.retentionDays}::int))`;
  const idle = [
    { activeAt: { lt: startOfDay(IDLE_VISITOR_DAYS) } },
    { previewBy: { not: null }, createdAt: { lt: startOfDay(2) } },
  ];
  await db.visitor.deleteMany({ where: { conversations: { none: {} }, OR: idle } });
  await db.tokenDay.deleteMany({ where: { day: { lt: startOfDay(1) } } });
  await db.rateLimit.deleteMany({ where: { expire: { lt: new Date() } } });
}
