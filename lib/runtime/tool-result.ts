export type ToolResult =
  | { ok: true; data?: unknown; sentiment?: unknown; [field: string]: unknown }
  | { ok: false; error: string; sentiment?: unknown; [field: string]: unknown };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function messageOf(error: unknown): string {
  if (isRecord(error) && typeof error.message === "string") return error.message;
  return typeof error === "object" ? JSON.stringify(error) : String(error);
}

export const failure = (error: unknown): ToolResult => ({ ok: false, error: messageOf(error) });

/** Whatever JSON a handler returned, as `{ ok: true, … }` or `{ ok: false, error }`. */
export function toToolResult(value: unknown): ToolResult {
  if (!isRecord(value) || !("ok" in value)) return value === undefined ? { ok: true } : { ok: true, data: value };
  if (value.ok) return { ...value, ok: true };
  return { ...value, ok: false, error: messageOf(value.error || "The tool failed, and gave no reason.") };
}
