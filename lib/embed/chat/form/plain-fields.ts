import { messageOf } from "@/lib/runtime/tool-result";
import { h } from "../../create-element";
import { type Field, type FieldSpec, labelled } from "./field";

const asText = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

export function textField(spec: FieldSpec): Field {
  const input = h("input", { type: "text", autocomplete: "off", value: asText(spec.value) });
  return { element: labelled(input, spec), read: () => input.value || undefined };
}

export function numberField(spec: FieldSpec): Field {
  const input = h("input", { type: "number", step: "any", value: asText(spec.value) });
  return {
    element: labelled(input, spec),
    read() {
      if (input.validity.badInput) throw new Error(`${spec.label} must be a number.`);
      return input.value ? input.valueAsNumber : undefined;
    },
  };
}

export function booleanField(spec: FieldSpec): Field {
  const input = h("input", { type: "checkbox", checked: spec.value === true });
  let answered = spec.required || spec.value !== undefined;
  input.addEventListener("change", () => {
    answered = true;
  });
  return { element: labelled(input, spec), read: () => (answered ? input.checked : undefined) };
}

export function choiceField(spec: FieldSpec, choices: unknown[]): Field {
  const chosen = choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(spec.value));
  const select = h(
    "select",
    {},
    h("option", { value: "" }, spec.required ? "Choose…" : "Not set"),
    ...choices.map((choice, index) => h("option", { selected: index === chosen }, asText(choice))),
  );
  return { element: labelled(select, spec), read: () => choices[select.selectedIndex - 1] };
}

export function jsonField(spec: FieldSpec): Field {
  const area = h(
    "textarea",
    { rows: "3", placeholder: "JSON", spellcheck: "false" },
    JSON.stringify(spec.value, null, 2),
  );
  return {
    element: labelled(area, spec),
    read() {
      try {
        return area.value.trim() ? JSON.parse(area.value) : undefined;
      } catch (error) {
        throw new Error(`${spec.label} must be JSON, with text in double quotes: ${messageOf(error)}`);
      }
    },
  };
}
