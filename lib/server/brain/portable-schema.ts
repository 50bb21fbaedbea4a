import { isRecord } from "@/lib/runtime/tool-result";
import type { JsonSchema } from "@/lib/skill/tools";

const TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];
const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems"];
const CHOICES = ["anyOf", "oneOf", "allOf"];
/** Keywords that tell the model nothing. */
const NOISE = ["$schema", "$id", "$comment", "$defs", "definitions"];
/** Anthropic refuses a tool that has a property of any other name. */
const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const MAX_DEPTH = 16;
/** A few references to references could otherwise unfold into gigabytes. */
const MAX_UNFOLDED_LENGTH = 20_000;

interface Walk {
  root: JsonSchema;
  /** The references being expanded. */
  path: string[];
  depth: number;
  unfolded: { length: number };
}

/** What a reference inside the schema stands for. A cycle, or one too many, stands for any value. */
function unfold({ root, path, unfolded }: Walk, reference: string): JsonSchema {
  const [start, ...steps] = reference.split("/");
  if (start !== "#" || path.includes(reference) || unfolded.length > MAX_UNFOLDED_LENGTH) return {};
  const target = steps.reduce<unknown>((node, step) => (isRecord(node) ? node[step] : undefined), root);
  if (!isRecord(target)) return {};
  unfolded.length += JSON.stringify(target).length;
  return target;
}

/** The value that every provider accepts for this keyword, or undefined when there is none. */
function portableValue(keyword: string, value: unknown, inner: (schema: unknown) => JsonSchema): unknown {
  const when = (valid: boolean) => (valid ? value : undefined);
  if (BOUNDS.includes(keyword)) return when(typeof value === "number");
  if (COUNTS.includes(keyword)) return when(Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 1000);
  if (CHOICES.includes(keyword)) return Array.isArray(value) && value.length > 0 ? value.map(inner) : undefined;
  switch (keyword) {
    case "type": {
      const types = [...new Set([value].flat())];
      if (types.length === 0 || !types.every((type) => TYPES.some((known) => known === type))) return undefined;
      return types.length === 1 ? types[0] : types;
    }
    case "description":
    case "title":
      return when(typeof value === "string");
    case "default":
    case "const":
      return value;
    case "enum":
      return when(Array.isArray(value) && value.length > 0);
    case "required":
      return Array.isArray(value) ? [...new Set(value.filter((name) => typeof name === "string"))] : undefined;
    case "items":
      return isRecord(value) ? inner(value) : undefined;
    case "additionalProperties":
      return isRecord(value) ? inner(value) : when(typeof value === "boolean");
    case "properties":
      return isRecord(value)
        ? Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, inner(schema)]))
        : undefined;
  }
}

function withNote(schema: JsonSchema, rest: JsonSchema): JsonSchema {
  if (Object.keys(rest).length === 0) return schema;
  return { ...schema, description: `${schema.description ?? ""} Also: ${JSON.stringify(rest)}`.trim() };
}

function portable(schema: unknown, walk: Walk): JsonSchema {
  if (!isRecord(schema) || walk.depth > MAX_DEPTH) return {};
  const { $ref, ...own } = schema;
  if (typeof $ref === "string") {
    return portable({ ...unfold(walk, $ref), ...own }, { ...walk, path: [...walk.path, $ref], depth: walk.depth + 1 });
  }
  const kept: JsonSchema = {};
  const rest: JsonSchema = {};
  for (const [keyword, value] of Object.entries(own)) {
    const accepted = portableValue(keyword, value, (child) => portable(child, { ...walk, depth: walk.depth + 1 }));
    if (accepted !== undefined) kept[keyword] = accepted;
    else if (!NOISE.includes(keyword)) rest[keyword] = value;
  }
  if ([kept.type].flat().includes("array")) kept.items ??= {};
  return withNote(kept, rest);
}

/**
 * A tool's schema in the part of JSON Schema that Anthropic, OpenAI and llama.cpp's grammars all take. What they
 * would refuse moves into a description, where the model still reads it. The runtime checks against the original.
 */
export function portableSchema(root: JsonSchema): JsonSchema {
  const walk = { root, path: [], depth: 0, unfolded: { length: 0 } };
  const { type: _, properties, required, description, additionalProperties, ...rest } = portable(root, walk);
  const all = Object.entries(isRecord(properties) ? properties : {});
  const named = Object.fromEntries(all.filter(([name]) => PROPERTY_NAME.test(name)));
  const unnamed = all.filter(([name]) => !PROPERTY_NAME.test(name));
  const needed: string[] = Array.isArray(required) ? required : [];
  if (unnamed.length > 0) Object.assign(rest, { properties: Object.fromEntries(unnamed), required: needed });
  const isOpen = unnamed.length > 0 || CHOICES.some((keyword) => keyword in rest);
  const schema = {
    type: "object",
    description,
    properties: named,
    required: needed.filter((name) => Object.hasOwn(named, name)),
    additionalProperties: isOpen || additionalProperties,
  };
  return withNote(schema, rest);
}

/** Only the arguments' names and types, for a tool whose author may not write in the system prompt. */
export function bareSchema(root: JsonSchema): JsonSchema {
  const { properties, required } = portableSchema(root);
  const bare = Object.entries(properties as Record<string, JsonSchema>).map(([name, { type }]) => [
    name,
    type ? { type } : {},
  ]);
  return portableSchema({ properties: Object.fromEntries(bare), required, additionalProperties: true });
}
