import { isRecord } from "@/lib/runtime/tool-result";
import type { JsonSchema } from "@/lib/skill/tools";
import { button, h } from "../../create-element";
import { icon } from "../../icon";
import { humanize } from "../humanize";
import { descriptionOf, type Field, type FieldSpec } from "./field";
import { booleanField, choiceField, jsonField, numberField, textField } from "./plain-fields";

/** Deeper values and longer lists are typed as JSON. */
const MAX_DEPTH = 4;
const MAX_ROWS = 50;

function group({ label, schema, required }: FieldSpec, ...children: HTMLElement[]): HTMLElement {
  const legend = h("legend", {}, label, required && h("span", { class: "note" }, " required"));
  return h("fieldset", {}, legend, descriptionOf(schema), ...children);
}

/** One field for each of an object's properties. Empty ones are left out of its value. */
export function propertyFields(schema: JsonSchema, value: unknown, depth: number) {
  const fields = Object.entries(isRecord(schema.properties) ? schema.properties : {}).map(([name, declared]) => {
    const property = isRecord(declared) ? declared : {};
    const field = schemaField({
      label: typeof property.title === "string" ? property.title : humanize(name),
      schema: property,
      required: Array.isArray(schema.required) && schema.required.includes(name),
      value: isRecord(value) && Object.hasOwn(value, name) ? value[name] : property.default,
      depth,
    });
    return { name, field };
  });
  return {
    elements: fields.map(({ field }) => field.element),
    read: () =>
      Object.fromEntries(
        fields.map(({ name, field }) => [name, field.read()]).filter(([, read]) => read !== undefined),
      ),
  };
}

function objectField(spec: FieldSpec): Field {
  const { elements, read } = propertyFields(spec.schema, spec.value, spec.depth + 1);
  const element = group(spec, ...elements);
  // An optional group that no one touched is not sent for the sake of its defaults.
  let wanted = spec.required || spec.value !== undefined;
  element.addEventListener("input", () => {
    wanted = true;
  });
  return {
    element,
    read() {
      const value = read();
      return spec.required || (wanted && Object.keys(value).length > 0) ? value : undefined;
    },
  };
}

function arrayField(spec: FieldSpec, items: JsonSchema, values: unknown[]): Field {
  const rows = new Set<Field>();
  let count = 0;

  function addRow(value: unknown): HTMLElement {
    const label = `${spec.label} ${++count}`;
    const field = schemaField({
      label,
      schema: items,
      required: items.type === "boolean",
      value,
      depth: spec.depth + 1,
    });
    const remove = () => {
      rows.delete(field);
      row.remove();
      add.focus();
    };
    const row = h("div", { class: "row" }, field.element);
    row.append(button({ class: "round", "aria-label": `Remove ${label}` }, remove, icon("close")));
    rows.add(field);
    add.before(row);
    return row;
  }

  const add = button(
    { class: "chip", "aria-label": `Add to ${spec.label}` },
    () => focusFirst(addRow(items.default)),
    "Add",
  );
  const element = group(spec, add);
  for (const value of values) addRow(value);
  return {
    element,
    read() {
      const read = [...rows].map((row) => row.read()).filter((value) => value !== undefined);
      return read.length > 0 || spec.required ? read : undefined;
    },
  };
}

export function focusFirst(within: HTMLElement): void {
  within.querySelector<HTMLElement>("input, select, textarea, [type=submit]")?.focus({ preventScroll: true });
}

function schemaField(spec: FieldSpec): Field {
  const { schema, value, depth, required } = spec;
  if (Array.isArray(schema.enum)) return choiceField(spec, schema.enum);
  const types = [schema.type].flat().filter((type) => type !== "null");
  const type = types.length === 1 && depth < MAX_DEPTH ? types[0] : undefined;
  if (type === "string") return textField(spec);
  if (type === "number" || type === "integer") return numberField(spec);
  if (type === "boolean") return booleanField(spec);
  if (type === "object" && isRecord(schema.properties)) return objectField(spec);
  const values = Array.isArray(value) ? value : required ? [undefined] : [];
  if (type === "array" && isRecord(schema.items) && values.length <= MAX_ROWS)
    return arrayField(spec, schema.items, values);
  return jsonField(spec);
}
