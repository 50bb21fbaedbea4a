import type { Described } from "./rank-by-keywords";
import { keywordsOf } from "./words";

/**
 * A skill's triggers come with every one of its tools. This leaves each with the tools that mention it, if any does,
 * so that "dance" points at the dancing tool and not at its siblings.
 */
export function narrowTriggers<Item extends Described>(items: readonly Item[]): Item[] {
  const mentioned = items.map(({ name, description, triggers }) => {
    const own = keywordsOf(`${name} ${description}`);
    return new Set(triggers.filter((trigger) => [...keywordsOf(trigger)].every((word) => own.has(word))));
  });
  const claimed = new Set(mentioned.flatMap((triggers) => [...triggers]));
  return items.map((item, index) => ({
    ...item,
    triggers: item.triggers.filter((trigger) => mentioned[index]?.has(trigger) || !claimed.has(trigger)),
  }));
}
