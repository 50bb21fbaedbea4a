import * as z from "zod/mini";
import { type Bytes, TOOLS } from "./bundle";
import { checkFields, parseJson } from "./json-file";
import { LIMITS } from "./limits";
import { fileError } from "./skill-error";

export type JsonSchema = Record<string, unknown>;

export interface Tool {
  name: string;
  description: string;
  input_schema: JsonSchema;
}

const jsonSchema = z.optional(z.record(z.string(), z.unknown()));

const schema = z.object({
  tools: z
    .array(
      z.object({
        name: z
          .string()
          .check(
            z.regex(
              /^[A-Za-z_$][\w$-]{0,63}$/,
              "must start with a letter, and have at most 64 letters, digits, _ or -.",
            ),
          ),
        description: z._default(z.string(), ""),
        input_schema: jsonSchema,
        // What MCP and OpenAI call it.
        inputSchema: jsonSchema,
        parameters: jsonSchema,
      }),
    )
    .check(z.maxLength(LIMITS.tools, `has more than the limit of ${LIMITS.tools} tools.`)),
});

export function parseTools(bytes: Bytes): Tool[] {
  const value = parseJson(TOOLS, bytes);
  const { tools } = checkFields(TOOLS, Array.isArray(value) ? { tools: value } : value, schema);
  const seen = new Set<string>();
  for (const [index, { name }] of tools.entries()) {
    if (seen.has(name)) throw fileError("invalid_bundle", TOOLS, `"${name}" is defined twice.`, `tools[${index}].name`);
    seen.add(name);
  }
  return tools.map(({ name, description, input_schema, inputSchema, parameters }) => ({
    name,
    description,
    input_schema: input_schema ?? inputSchema ?? parameters ?? { type: "object" },
  }));
}
