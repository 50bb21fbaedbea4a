import type { ErrorObject, Options } from "ajv";
import Ajv2019 from "ajv/dist/2019";
import Ajv2020 from "ajv/dist/2020";
import addFormats from "ajv-formats";
import type { JsonSchema, Tool } from "@/lib/skill/tools";
import { messageOf } from "../tool-result";

/** Patterns in the wild hold escapes such as `\_`, which the Unicode flag refuses. */
function regExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

// With no meta-schemas any `$schema` is accepted, and the first compile is several times quicker.
const OPTIONS: Options = {
  meta: false,
  validateSchema: false,
  strict: false,
  logger: false,
  allErrors: true,
  useDefaults: true,
  code: { optimize: false, regExp: Object.assign(regExp, { code: "regExp" }) },
};

function compile(schema: JsonSchema) {
  // The 2019 dialect reads drafts 6 and 7 too. Only 2020 changed what `items` means.
  const is2020 = /2020-12|"prefixItems"/.test(JSON.stringify(schema));
  const ajv = is2020 ? new Ajv2020(OPTIONS) : new Ajv2019(OPTIONS);
  return addFormats(ajv, { keywords: false })
    .removeKeyword("id")
    .compile({ ...schema, $async: false });
}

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
  let validate: ReturnType<typeof compile>;
  try {
    validate = compile(input_schema);
  } catch (error) {
    throw new Error(`tools.json: the input_schema of ${name} is not a valid JSON Schema: ${messageOf(error)}`);
  }
  return (args) => {
    if (validate(args)) return;
    throw new Error(`Invalid arguments for ${name}: ${validate.errors?.slice(0, 5).map(explain).join("; ")}.`);
  };
}
