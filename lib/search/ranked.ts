export interface Ranked<Item> {
  item: Item;
  score: number;
}

/** Highest score first. Equal scores keep their order. */
export function bestFirst<Item>(scored: readonly Ranked<Item>[]): Ranked<Item>[] {
  return [...scored].sort((a, b) => b.score - a.score);
}
