import * as z from "zod/mini";
import { type Bytes, TOOLS } from "./bundle";
import { checkFields, parseJson } from "./json-file";
import { fileError } from "./skill-error";

export type JsonSchema = Record<string, unknown>;

export interface Tool {
  name: string;
  description: string;
  input_schema: JsonSchema;
}

const schema = z.object({
  tools: z.array(
    z.object({
      name: z
        .string()
        .check(
          z.regex(/^[A-Za-z_$][\w$-]{0,63}$/, "must start with a letter, and have at most 64 letters, digits, _ or -."),
        ),
      description: z._default(z.string(), ""),
      input_schema: z._default(z.record(z.string(), z.unknown()), { type: "object" }),
    }),
  ),
});

export function parseTools(bytes: Bytes): Tool[] {
  const value = parseJson(TOOLS, bytes);
  const { tools } = checkFields(TOOLS, Array.isArray(value) ? { tools: value } : value, schema);
  const seen = new Set<string>();
  for (const [index, { name }] of tools.entries()) {
    if (seen.has(name)) throw fileError("invalid_bundle", TOOLS, `"${name}" is defined twice.`, `tools[${index}].name`);
    seen.add(name);
  }
  return tools;
}
