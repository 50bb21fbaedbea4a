import { isRecord } from "./tool-result";

/** The viewer's own name for a hint, a clip's name or a handle from `ctx.loadClip`. */
export function findAnimation(names: readonly string[], wanted: unknown): string | undefined {
  const name = isRecord(wanted) ? wanted.clip : wanted;
  if (typeof name !== "string") return undefined;
  if (names.includes(name)) return name;
  const folded = name.trim().toLowerCase();
  return names.find((candidate) => candidate.toLowerCase() === folded);
}
