const isThenable = (value: object): value is PromiseLike<unknown> =>
  "then" in value && typeof value.then === "function";

/** A handler's result as data: its promises awaited at any depth, and what JSON would lose turned into what it keeps. */
export async function settle(value: unknown, parents: readonly object[] = []): Promise<unknown> {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (parents.includes(value)) throw new Error("The tool's result contains itself, so it cannot be sent as JSON.");
  if (isThenable(value)) return settle(await value, parents);
  if ("toJSON" in value) return value;
  if (value instanceof Error) return value.message;

  const inside = [...parents, value];
  const isList = Symbol.iterator in value && !(value instanceof Map);
  const entries = value instanceof Map ? [...value] : Object.entries(isList ? [...(value as unknown[])] : value);
  for (const entry of entries) {
    if (typeof entry[1] === "object" || typeof entry[1] === "bigint") entry[1] = await settle(entry[1], inside);
  }
  return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
