import { formatBytes } from "@/lib/skill/limits";
import { DAY_MS } from "../usage/day";
import { spendPoints } from "../usage/limit-rate";
import type { Visitor } from "./visitor";

/** A point is this many bytes: rounding up pays for the rows, and the counter stays within its 32 bits. */
const KIB = 1024;
const VISITOR_SHARE = 0.1;

/** Counts what a request is about to store. As with rates, the visitor's share comes first, and previews count apart. */
export async function limitStorage({ id, mind, previewRole }: Visitor, texts: string[]): Promise<void> {
  const spent = Math.max(1, Math.ceil(Buffer.byteLength(texts.join("")) / KIB));
  const spend = (key: string, points: number, whose: string) =>
    spendPoints(`storage:${key}`, spent, {
      points,
      duration: DAY_MS / 1000,
      refusal: (seconds) =>
        `Past the daily storage limit of ${formatBytes(points * KIB)} for ${whose}. Try again in ${Math.ceil(seconds / 3600)} h.`,
    });
  const points = mind.settings.dailyStorageMiB * KIB;
  await spend(`visitor:${id}`, Math.floor(points * VISITOR_SHARE), "one visitor");
  await spend(`${previewRole ? "preview" : "agent"}:${mind.agentId}`, points, "this agent's conversations");
}
