import { isFiller, stem, wordsOf } from "@/lib/search/words";
import type { JsonSchema } from "@/lib/skill/tools";

interface Field {
  name: string;
  schema: JsonSchema;
  required: boolean;
}

/** Reads a value for a field, knowing the tool's fields of the same kind. Undefined when it is not sure. */
type Reader = (text: string, field: Field, alike: Field[]) => unknown;

// "1,5", "1/2", "5pm" and "3-4" are not numbers here, as each could be misread.
const NUMBERS =
  /(?<![\p{L}\d.,:/-])(-?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+))(?![\p{L}\d]|[.,:/-]\d)[ -]?(\p{L}*)/gu;
const QUOTED = /["“]([^"“”]+)["”]/g;
const LABELLED = /([\p{L}_]+) ?[:=] ?(?:["“]([^"“”]+)["”]|([^\s,;]+)(?=[,;]|\s[\p{L}_]+ ?[:=]|$))/gu;
const FROM_TO = /\d (\S+(?: \S+)??) (?:to|into|in) (\S+(?: \S+)?)$/iu;
const PLACE_FIELD = /^(?:place|city|town|location)$/i;
const PLACE = /\b(?:in (\p{L}[\p{L} .,'-]*)|(?:for|at) (\p{Lu}[\p{L} .,'-]*))/u;
const NOT_A_PLACE =
  /^(?:today|tonight|tomorrow|now|right|next|later|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october|november|december|spring|summer|autumn|winter|celsius|fahrenheit|general)$/;

const only = <Value>(values: Value[]) => (values.length === 1 ? values[0] : undefined);
const isObject = (value: unknown): value is JsonSchema => typeof value === "object" && value !== null;
const phrase = (text: string) => ` ${wordsOf(text).map(stem).join(" ")} `;
const choices = ({ schema }: Field): unknown[] => (Array.isArray(schema.enum) ? schema.enum : []);

function within(size: number, least: unknown, most: unknown): boolean {
  return !(typeof least === "number" && size < least) && !(typeof most === "number" && size > most);
}

function labelled(text: string, { name }: Field): string | undefined {
  const found = only([...text.matchAll(LABELLED)].filter(([, label = ""]) => phrase(label) === phrase(name)));
  return found?.[2] ?? found?.[3];
}

const readChoice: Reader = (text, field, alike) => {
  const said = phrase(text);
  const isSaid = (choice: unknown) =>
    typeof choice === "string" && !wordsOf(choice).every(isFiller) && said.includes(phrase(choice));
  const choice = only(choices(field).filter(isSaid));
  const isNegated = /\b(?:not|no|without|except)\b|n['’]t\b/i.test(text);
  return !isNegated && only(alike.filter((other) => choices(other).includes(choice))) ? choice : undefined;
};

const readNumber: Reader = (text, field, alike) => {
  const numbers = [...(labelled(text, field) ?? text).matchAll(NUMBERS)];
  const counted = numbers.filter(([, , unit = ""]) => phrase(unit) === phrase(field.name));
  const isImplied = labelled(text, field) !== undefined || (field.required && alike.length === 1);
  const digits = (only(counted) ?? (isImplied ? only(numbers) : undefined))?.[1];
  if (digits === undefined) return undefined;
  const value = Number(digits.replaceAll(",", ""));
  const { type, minimum, maximum } = field.schema;
  const isOfType = type === "integer" ? Number.isSafeInteger(value) : Number.isFinite(value);
  return isOfType && within(value, minimum, maximum) ? value : undefined;
};

/** "in new york tomorrow" names New York; "in the morning" names nothing. */
function placeIn(text: string, fields: Field[]): string | undefined {
  const found = PLACE.exec(text);
  const words = (found?.[1] ?? found?.[2] ?? "").split(" ");
  const ends = (word: string) =>
    wordsOf(word).some((part) => isFiller(part) || NOT_A_PLACE.test(part)) ||
    fields.some((field) => choices(field).includes(word));
  const end = words.findIndex(ends);
  // "Paris and Rome", "Isle of Man" and "St. Louis" each have more than one reading.
  if (/^(?:and|or|of)$/.test(words[end] ?? "") || words.some((word) => word.includes("."))) return undefined;
  const place = (end < 0 ? words : words.slice(0, end)).join(" ");
  return place.replace(/[ ,]+$/, "") || undefined;
}

function readText(text: string, field: Field, fields: Field[]): string | undefined {
  const texts = fields.filter((other) => kindOf(other) === "text");
  const isMain = field === (only(texts.filter(({ required }) => required)) ?? only(texts));
  const [, from, to] = FROM_TO.exec(text) ?? [];
  const value =
    labelled(text, field) ??
    (isMain ? only([...text.matchAll(QUOTED)])?.[1] : undefined) ??
    (field.name === "from" ? from : undefined) ??
    (field.name === "to" && texts.some(({ name }) => name === "from") ? to : undefined) ??
    (isMain && PLACE_FIELD.test(field.name) ? placeIn(text, fields) : undefined);
  return value !== undefined && within(value.length, field.schema.minLength, field.schema.maxLength)
    ? value
    : undefined;
}

function kindOf({ schema }: Field): "choice" | "number" | "text" | undefined {
  if (Array.isArray(schema.enum)) return "choice";
  if (schema.type === "number" || schema.type === "integer") return "number";
  return schema.type === "string" ? "text" : undefined;
}

/**
 * The arguments that a message states beyond doubt. A form asks for the rest, so a gap costs less than a guess.
 * A schema's `pattern` is never run: it is a stranger's, and could hang the server.
 */
export function readArguments(message: string, { properties, required }: JsonSchema): Record<string, unknown> {
  const text = message
    .replace(/\s+/g, " ")
    .trim()
    .replace(/,?(?: please)?[.?!]{0,3}$/i, "");
  const fields = Object.entries(isObject(properties) ? properties : {}).flatMap(([name, schema]) =>
    isObject(schema) ? [{ name, schema, required: Array.isArray(required) && required.includes(name) }] : [],
  );
  const read = (field: Field): unknown => {
    const kind = kindOf(field);
    const alike = fields.filter((other) => kindOf(other) === kind);
    if (kind === "choice") return readChoice(text, field, alike);
    if (kind === "number") return readNumber(text, field, alike);
    return kind && readText(text, field, fields);
  };
  return Object.fromEntries(
    fields.map((field) => [field.name, read(field)]).filter(([, value]) => value !== undefined),
  );
}
