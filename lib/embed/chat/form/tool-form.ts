import { isRecord } from "@/lib/runtime/tool-result";
import type { JsonSchema, Tool } from "@/lib/skill/tools";
import { button, h } from "../../create-element";
import { jsonField } from "./plain-fields";
import { propertyFields } from "./schema-field";

interface ToolFormOptions {
  tool: Tool;
  args: unknown;
  onSubmit(args: unknown): void;
  /** Something typed cannot be read as a value. */
  onError(error: unknown): void;
  onCancel(): void;
}

const FREE_FORM = ["$ref", "allOf", "anyOf", "oneOf", "additionalProperties", "patternProperties", "required"];

function argumentFields(schema: JsonSchema, args: unknown) {
  if (isRecord(schema.properties) || !FREE_FORM.some((keyword) => schema[keyword]))
    return propertyFields(schema, args, 0);
  const { element, read } = jsonField({ label: "Arguments", schema, required: false, value: args, depth: 0 });
  return { elements: [element], read: () => read() ?? {} };
}

/** A form for a tool's arguments. It judges nothing itself: the sandbox checks them against the same schema. */
export function toolForm({ tool, args, onSubmit, onError, onCancel }: ToolFormOptions): HTMLFormElement {
  const { elements, read } = argumentFields(tool.input_schema, args);
  const form = h(
    "form",
    { novalidate: true, "aria-label": tool.name },
    tool.description && h("p", { class: "note" }, tool.description),
    ...elements,
    h(
      "div",
      { class: "actions" },
      button({ class: "quiet" }, onCancel, "Cancel"),
      h("button", { class: "primary", type: "submit" }, "Run"),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      onSubmit(read());
    } catch (error) {
      onError(error);
    }
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onCancel();
  });
  return form;
}
