import { z } from "zod";
import { type ToolResult, toToolResult } from "@/lib/runtime/tool-result";

/** Far more than a model is shown, and little enough that visitors cannot fill the disk quickly. */
const KEPT_LENGTH = 64 * 1024;

export const resultSchema = z.looseObject({ ok: z.boolean() }) as unknown as z.ZodType<ToolResult, ToolResult>;

function keep(value: unknown, always: object): string {
  const json = JSON.stringify(value ?? {});
  if (json.length <= KEPT_LENGTH) return json;
  return JSON.stringify({
    ...always,
    cut: `Only the first ${KEPT_LENGTH} of ${json.length} characters were kept.`,
    start: json.slice(0, KEPT_LENGTH),
  });
}

export const keepArgs = (args: unknown) => keep(args, {});

export function keepResult(value: ToolResult): string {
  const result = toToolResult(value);
  return keep(result, result.ok ? { ok: true } : { ok: false, error: result.error.slice(0, 1000) });
}
