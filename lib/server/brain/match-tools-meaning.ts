import { LRUCache } from "lru-cache";
import type { Described } from "@/lib/search/rank-by-keywords";
import { rankByVectors } from "@/lib/search/rank-by-vectors";
import type { Ranked } from "@/lib/search/ranked";
import { wordsOf } from "@/lib/search/words";
import { embedBuiltIn } from "../embeddings/embed-built-in";
import { MAX_TEXTS } from "../embeddings/limits";

const MAX_PASSAGE_LENGTH = 500;

/** By passage, so an edited tool is embedded afresh. About 20 MB when full. */
const cache = new LRUCache<string, Float32Array>({ max: 8000 });

/** A tool is as near as the nearer of the two: a skill's triggers are shared by its tools, and blur them. */
function passagesOf({ name, description, triggers }: Described): string[] {
  const title = wordsOf(name).join(" ");
  const passages = [`${title}: ${description}`];
  if (triggers.length > 0) passages.push(`${title}: ${triggers.join(", ")}`);
  return passages.map((passage) => passage.slice(0, MAX_PASSAGE_LENGTH));
}

/** Every tool with its cosine to a message, nearest first. Undefined while there is no model. */
export async function rankByMeaning<Tool extends Described>(
  text: string,
  tools: readonly Tool[],
): Promise<Ranked<Tool>[] | undefined> {
  const [query] = (await embedBuiltIn([text])) ?? [];
  if (!query) return undefined;

  const known = new Map(tools.flatMap(passagesOf).map((passage) => [passage, cache.get(passage)]));
  const missing = [...known.keys()].filter((passage) => !known.get(passage));
  while (missing.length > 0) {
    const passages = missing.splice(0, MAX_TEXTS);
    const vectors = await embedBuiltIn(passages);
    if (!vectors) return undefined;
    for (const [index, passage] of passages.entries()) {
      known.set(passage, vectors[index]);
      cache.set(passage, vectors[index]);
    }
  }
  return rankByVectors(query, tools, (tool) => passagesOf(tool).flatMap((passage) => known.get(passage) ?? []));
}
