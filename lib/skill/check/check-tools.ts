import { Ajv } from "ajv";
import { TOOLS } from "../bundle";
import { compileSchema } from "../compile-schema";
import type { Problem } from "../skill-error";
import type { Tool } from "../tools";

/** Whether a schema is usable is the sandbox's verdict. The meta-schema only says where the fault lies. */
const metaSchema = new Ajv({ strict: false, logger: false, validateFormats: false });

function schemaFault({ input_schema: schema }: Tool): { path: string; message: string } | undefined {
  if (schema.type !== undefined && schema.type !== "object") {
    return { path: ".type", message: 'must be "object": a tool takes its arguments by name.' };
  }
  try {
    compileSchema(schema);
    return undefined;
  } catch (error) {
    const overflowed = error instanceof RangeError;
    const located = !overflowed && !metaSchema.validateSchema({ ...schema, $schema: undefined });
    const first = located ? metaSchema.errors?.[0] : undefined;
    const allowed: unknown = first?.params.allowedValues;
    const fault = Array.isArray(allowed) ? `must be one of ${allowed.join(", ")}` : first?.message;
    return {
      path: first?.instancePath.replaceAll("/", ".") ?? "",
      message: `is not valid JSON Schema: ${fault ?? (error as Error).message}.`,
    };
  }
}

export function checkTools(tools: Tool[]): Problem[] {
  return tools.flatMap((tool, index): Problem[] => {
    const field = `tools[${index}]`;
    const fault = schemaFault(tool);
    if (fault) {
      return [{ severity: "error", file: TOOLS, field: `${field}.input_schema${fault.path}`, message: fault.message }];
    }
    if (tool.description.trim()) return [];
    return [
      { severity: "warning", file: TOOLS, field, message: `"${tool.name}" has no description to say when to use it.` },
    ];
  });
}
