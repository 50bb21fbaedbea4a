import { z } from "zod";
import { requireAgent } from "../agents/load-agent";
import type { Actor } from "../auth/actor";
import { instance } from "../instance/instance";
import { startOfDay } from "./day";

export const usageQuerySchema = z.object({ days: z.coerce.number<string>().int().min(1).max(366).default(30) });

export const usageSchema = z.object({
  tokensToday: z.int().describe("What counts against today's cap, with the tokens set aside for unfinished answers."),
  items: z.array(
    z.object({
      day: z.iso.date(),
      skillKey: z.string().describe('A lock\'s key, "agent" or "page".'),
      name: z.string(),
      modelCalls: z.int(),
      inputTokens: z.int(),
      cachedTokens: z.int().describe("The part of inputTokens that the provider read from its cache."),
      outputTokens: z.int(),
      toolCalls: z.int(),
      toolFailures: z.int(),
      toolMs: z.number(),
    }),
  ),
});
export type UsageView = z.output<typeof usageSchema>;

export async function getUsage(actor: Actor, agentId: string, days: number): Promise<UsageView> {
  await requireAgent(actor, agentId, "viewer");
  const { db } = instance();
  const today = await db.tokenDay.findUnique({ where: { agentId_day: { agentId, day: startOfDay() } } });
  const rows = await db.usage.findMany({
    where: { agentId, day: { gte: startOfDay(days - 1) } },
    orderBy: [{ day: "asc" }, { skillKey: "asc" }],
    omit: { agentId: true },
  });
  return {
    tokensToday: today?.tokens ?? 0,
    items: rows.map((row) => ({ ...row, day: row.day.toISOString().slice(0, 10) })),
  };
}
