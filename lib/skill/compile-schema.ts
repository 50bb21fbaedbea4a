import type { Options } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import type { JsonSchema } from "./tools";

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

/** A tool's schema as a check that fills in defaults. Throws when the schema cannot be used. */
export function compileSchema(schema: JsonSchema) {
  // The 2019 dialect reads drafts 6 and 7 too. Only 2020 changed what `items` means.
  const is2020 = /2020-12|"prefixItems"/.test(JSON.stringify(schema));
  const ajv = is2020 ? new Ajv2020(OPTIONS) : new Ajv2019(OPTIONS);
  return addFormats(ajv, { keywords: false })
    .removeKeyword("id")
    .compile({ ...schema, $async: false });
}
