import { bestFirst, type Ranked } from "./ranked";
import { keywordsOf } from "./words";

export interface Described {
  name: string;
  description: string;
  triggers: readonly string[];
}

/**
 * The items that share words with a text, best first. A shared word scores 3 in a name, 2 in a trigger and 1 in a
 * description. Light enough for a browser.
 */
export function rankByKeywords<Item extends Described>(text: string, items: readonly Item[]): Ranked<Item>[] {
  const asked = keywordsOf(text);
  const hits = (words: string) => [...keywordsOf(words)].filter((word) => asked.has(word)).length;
  const scored = items.map((item) => ({
    item,
    score: 3 * hits(item.name) + 2 * hits(item.triggers.join(" ")) + hits(item.description),
  }));
  return bestFirst(scored.filter(({ score }) => score > 0));
}
