import type { JsonSchema } from "@/lib/skill/tools";
import { h } from "../../create-element";

export interface FieldSpec {
  label: string;
  schema: JsonSchema;
  required: boolean;
  /** What to prefill. */
  value: unknown;
  depth: number;
}

export interface Field {
  element: HTMLElement;
  /** Undefined when it is left empty. Throws when what was typed is no value at all. */
  read(): unknown;
}

let nextId = 1;

export function descriptionOf({ description }: JsonSchema, id?: string): HTMLElement | undefined {
  return typeof description === "string" ? h("p", { class: "note", id }, description) : undefined;
}

/** Gives a control its label, its required mark and its description. */
export function labelled(control: HTMLElement, { label, schema, required }: FieldSpec): HTMLElement {
  control.id = `field-${nextId++}`;
  const description = descriptionOf(schema, `${control.id}-description`);
  if (description) control.setAttribute("aria-describedby", description.id);
  if (required) control.setAttribute("aria-required", "true");
  const isCheckbox = control.getAttribute("type") === "checkbox";
  const heading = h(
    "div",
    { class: "heading" },
    isCheckbox && control,
    h("label", { for: control.id }, label),
    required && h("span", { class: "note", "aria-hidden": "true" }, "required"),
  );
  return h("div", { class: "field" }, heading, !isCheckbox && control, description);
}
