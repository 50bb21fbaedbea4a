import { z } from "zod";
import { textSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { releaseSchema, releaseView } from "./release-view";
import { wordsOf } from "./searchable-text";

export const searchSchema = z.object({
  q: textSchema(200).optional().describe("Words to look for in names, tags, descriptions and tools."),
  after: z
    .string()
    .regex(/^\d\.\d{1,9}$/, "must be the `next` of an earlier page")
    .optional(),
  limit: z.coerce.number<string | number>().int().min(1).max(100).optional(),
});

export const searchResultSchema = z.object({ items: z.array(releaseSchema), next: z.string().nullable() });

/** Public skills, best first: the exact name, then a match in name or tags, official before others, then newest. */
export async function searchSkills({
  q = "",
  after = "9.0",
  limit = 24,
}: z.output<typeof searchSchema>): Promise<z.output<typeof searchResultSchema>> {
  const { db } = instance();
  const words = wordsOf(q);
  if (q.trim() && words.length === 0) return { items: [], next: null };
  const query = (weight: string) => words.map((word) => `${word}:*${weight}`).join(" & ");
  const [afterScore, afterId] = after.split(".").map(Number);

  const rows = await db.$queryRaw<{ id: number; score: number; releaseId: string }[]>`
    SELECT * FROM (
      SELECT id, "releaseId", official::int + CASE
        WHEN ${words.length === 0} THEN 0
        WHEN name = ${words.join("-")} THEN 4
        WHEN words @@ (to_tsquery('english', ${query("A")}) || to_tsquery('simple', ${query("A")})) THEN 2
        ELSE 0 END AS score
      FROM "Listing"
      WHERE ${words.length === 0} OR words @@ (to_tsquery('english', ${query("")}) || to_tsquery('simple', ${query("")}))
    ) matches
    WHERE (score, id) < (${afterScore}::int, ${afterId}::int)
    ORDER BY score DESC, id DESC
    LIMIT ${limit + 1}`;

  const page = rows.slice(0, limit);
  const ids = page.map(({ releaseId }) => releaseId);
  const releases = await db.release.findMany({ where: { id: { in: ids } }, include: { bundle: true } });
  const last = rows.length > limit ? page.at(-1) : undefined;
  return {
    items: releases.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(releaseView),
    next: last ? `${last.score}.${last.id}` : null,
  };
}
