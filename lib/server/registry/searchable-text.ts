import type { BundleHead } from "@/lib/skill/bundle";

/** Splits alike for skills and queries, so that "tea-guide", "tea_guide" and "tea guide" find each other. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

// PostgreSQL refuses a tsvector over 1 MB, and a listing needs nothing near that.
const join = (parts: string[]) => wordsOf(parts.join(" ").slice(0, 20_000)).join(" ");

export function searchableText({ manifest, tools }: Pick<BundleHead, "manifest" | "tools">) {
  const toolText = tools.flatMap(({ name, description }) => [
    name,
    name.replace(/(?<=[a-z])(?=[A-Z])/g, " "),
    description,
  ]);
  return {
    title: join([manifest.name, ...(manifest.tags ?? [])]),
    body: join([manifest.description, ...(manifest.provides?.triggers ?? []), ...toolText]),
  };
}
