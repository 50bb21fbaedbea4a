import type { Usage } from "../db/generated/client";
import { instance } from "../instance/instance";
import { startOfDay } from "./day";

/** Whom work is counted under. */
export type Spender = Pick<Usage, "skillKey" | "name">;
export type Counts = Omit<Usage, keyof Spender | "agentId" | "day">;

export const THE_AGENT: Spender = { skillKey: "agent", name: "Conversation and built-in tools" };
/** One row for them all, since a page can make up any number of names. */
export const PAGE_SKILLS: Spender = { skillKey: "page", name: "Skills that pages install" };

export function spenderOf(skillKey: string | null, name: string | null): Spender {
  if (skillKey === null || name === null) return THE_AGENT;
  return skillKey === PAGE_SKILLS.skillKey ? PAGE_SKILLS : { skillKey, name };
}

export async function recordUsage(
  agentId: string,
  { skillKey, name }: Spender,
  counts: Partial<Counts>,
): Promise<void> {
  const row = { agentId, day: startOfDay(), skillKey };
  await instance().db.usage.upsert({
    where: { agentId_day_skillKey: row },
    create: { ...row, name, ...counts },
    update: Object.fromEntries(Object.entries(counts).map(([column, increment]) => [column, { increment }])),
  });
}
