import { h } from "../create-element";
import { humanize } from "./humanize";

// A result may be a megabyte of JSON, and drawing it all would stall the host page.
const MAX_VALUES = 300;
const MAX_DEPTH = 4;
const MAX_CHARACTERS = 4000;

const hasParts = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.keys(value).length > 0;

function textOf(value: unknown): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}… (${text.length} characters in all)` : text;
}

/** Any JSON value, as labelled rows and lists. */
export function valueView(root: unknown): HTMLElement {
  let room = MAX_VALUES;

  function draw(value: unknown, depth: number): Node | string {
    if (!hasParts(value) || depth > MAX_DEPTH) return textOf(value);
    const isList = Array.isArray(value);
    const view = h(isList ? "ul" : "dl");
    const parts = Object.entries(value);
    for (const [index, [key, part]] of parts.entries()) {
      if (room-- <= 0) {
        view.append(h(isList ? "li" : "dd", { class: "note" }, `and ${parts.length - index} more`));
        break;
      }
      const drawn = draw(part, depth + 1);
      if (isList) view.append(h("li", {}, drawn));
      else view.append(h("dt", {}, humanize(key)), h("dd", { class: hasParts(part) && "nested" }, drawn));
    }
    return view;
  }

  return h("div", { class: "value" }, draw(root, 0));
}
