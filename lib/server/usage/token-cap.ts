import { AppError } from "../app-error";
import { instance } from "../instance/instance";
import { startOfDay } from "./day";

/**
 * Sets aside the most that a request can cost before it is sent, in one statement, so requests that run side by side
 * cannot pass the cap together. Gives the function that replaces it with the real cost. Until that is called, and
 * for good after a crash, all of it counts.
 */
export async function reserveTokens(
  agentId: string,
  cap: number,
  tokens: number,
): Promise<(spent: number) => Promise<void>> {
  const { db } = instance();
  const day = startOfDay();
  const reserved = await db.$executeRaw`
    INSERT INTO "TokenDay" ("agentId", "day", "tokens")
    SELECT ${agentId}, ${day.toISOString().slice(0, 10)}::date, ${tokens}::int WHERE ${tokens}::int <= ${cap}::int
    ON CONFLICT ("agentId", "day") DO UPDATE SET "tokens" = "TokenDay"."tokens" + EXCLUDED."tokens"
    WHERE "TokenDay"."tokens" + EXCLUDED."tokens" <= ${cap}::int`;
  if (reserved === 0) {
    throw new AppError("token_cap", "This agent has reached its daily token cap. It starts afresh at midnight UTC.");
  }
  return async (spent) => {
    await db.tokenDay.updateMany({ where: { agentId, day }, data: { tokens: { increment: spent - tokens } } });
  };
}
