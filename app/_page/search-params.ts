import { toStorable } from "@/lib/server/field-schemas";

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A parameter's first value, as text that is safe to look up. */
export function firstValue(value: string | string[] | undefined): string | undefined {
  return toStorable(([value].flat()[0] ?? "").slice(0, 200)) || undefined;
}
