import { isRecord } from "@/lib/runtime/tool-result";
import type { JsonSchema } from "@/lib/skill/tools";

export interface ToolArgument {
  name: string;
  type: string;
  required: boolean;
  description: string;
  /** As JSON text. */
  fallback: string | undefined;
}

function typeOf(schema: JsonSchema): string {
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  return (
    [schema.type]
      .flat()
      .filter((type) => typeof type === "string")
      .join(" | ") || "any"
  );
}

/** A tool's top-level arguments, from a schema that may have any shape. */
export function toolArguments({ properties, required }: JsonSchema): ToolArgument[] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([name, value]) => {
    const schema = isRecord(value) ? value : {};
    return {
      name,
      type: typeOf(schema),
      required: Array.isArray(required) && required.includes(name),
      description: typeof schema.description === "string" ? schema.description : "",
      fallback: JSON.stringify(schema.default),
    };
  });
}
