import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import type { Bytes } from "./bundle";
import { fileError, type Problem, problemsError } from "./skill-error";

const KINDS: Record<string, string> = {
  string: "text in quotes",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required.";
  if (issue.code === "invalid_type") return `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}.`;
  if (issue.code === "invalid_value")
    return `must be ${issue.values.map((value) => `"${String(value)}"`).join(" or ")}.`;
  if (issue.code === "unrecognized_keys") return `has no setting called "${issue.keys.join('" or "')}".`;
  if (issue.code === "invalid_key") return issue.issues[0]?.message ?? "is not a valid key.";
  return "is not valid.";
}

export function parseJson(file: string, bytes: Bytes): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw fileError("invalid_bundle", file, `is not valid JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** Reports every field that does not fit the schema, not only the first. */
export function checkFields<Schema extends z.ZodMiniType>(
  file: string,
  value: unknown,
  schema: Schema,
): z.output<Schema> {
  const result = z.safeParse(schema, value, { error: explain });
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    ({ path, message }): Problem => ({ severity: "error", file, field: toDotPath(path) || undefined, message }),
  );
  throw problemsError("invalid_bundle", problems);
}

export function encodeJson(value: unknown): Bytes {
  return new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
}
