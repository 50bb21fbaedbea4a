import { icon } from "../icon";

const PATHS = {
  stop: "M8 8h8v8H8z",
  retry: "M19 12a7 7 0 1 1-2.3-5.2M18 3.5V8h-4.5",
  thumb: "M8 11v9H4v-9zM8 11l3.5-7q3 .5 2 5.5H20q-.5 7-3 10.5H8",
  memory: "M7 4h10v16l-5-4-5 4z",
};

/** Shapes that only the chat needs, kept out of the script that every page loads. */
export function chatIcon(name: keyof typeof PATHS): SVGSVGElement {
  const svg = icon("send");
  svg.firstElementChild?.setAttribute("d", PATHS[name]);
  return svg;
}
