import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import type { Bytes } from "./bundle";
import { formatBytes, LIMITS } from "./limits";
import { fileError, type Problem, problemsError } from "./skill-error";
import { decodeText } from "./text-file";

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

/** Within the size and the depth that every reader of these files can take. */
export function isModestJson(bytes: Bytes): boolean {
  if (bytes.length > LIMITS.jsonFileBytes) return false;
  let depth = 0;
  for (const [token] of new TextDecoder().decode(bytes).matchAll(/"(?:[^"\\\n]|\\.)*"?|[[\]{}]/g)) {
    if (token === "[" || token === "{") depth += 1;
    else if (token === "]" || token === "}") depth = Math.max(0, depth - 1);
    if (depth > LIMITS.jsonDepth) return false;
  }
  return true;
}

export function parseJson(file: string, bytes: Bytes): unknown {
  if (!isModestJson(bytes)) {
    const limits = `${formatBytes(LIMITS.jsonFileBytes)}, or ${LIMITS.jsonDepth} levels of nesting`;
    throw fileError("too_large", file, `is past the limit of ${limits}.`);
  }
  const text = decodeText(file, bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fileError("invalid_bundle", file, `is not valid JSON: ${(error as Error).message}`);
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
