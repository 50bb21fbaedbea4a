import type { ErrorObject } from "ajv";
import { compileSchema } from "@/lib/skill/compile-schema";
import type { Tool } from "@/lib/skill/tools";
import { messageOf } from "../tool-result";

function explain({ instancePath, keyword, params, message }: ErrorObject): string {
  const named = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  const steps = instancePath.split("/").slice(1);
  const path = [...steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")), ...(named ? [named] : [])];
  const field = path.length > 0 ? `"${path.join(".")}"` : "the arguments";
  if (params.missingProperty) return `${field} is required`;
  if (named) return `${field} is not an argument of this tool`;
  if (keyword !== "enum") return `${field} ${message}`;
  return `${field} must be one of ${params.allowedValues.map((value: unknown) => JSON.stringify(value)).join(", ")}`;
}

/**
 * Gives a check that fills in defaults, and throws on arguments that do not fit. It runs inside the skill's own cell:
 * compiling needs `new Function`, and a schema's `pattern` can hang the thread.
 */
export function createArgsValidator({ name, input_schema }: Tool): (args: unknown) => void {
  let validate: ReturnType<typeof compileSchema>;
  try {
    validate = compileSchema(input_schema);
  } catch (error) {
    throw new Error(`tools.json: the input_schema of ${name} is not a valid JSON Schema: ${messageOf(error)}`);
  }
  return (args) => {
    if (validate(args)) return;
    throw new Error(`Invalid arguments for ${name}: ${validate.errors?.slice(0, 5).map(explain).join("; ")}.`);
  };
}
