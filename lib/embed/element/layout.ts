const length = (text: string) => (/^[\d.]+$/.test(text) ? `${text}px` : text);

export const isFloating = (element: HTMLElement) => element.getAttribute("mode") === "floating";

/** Turns the layout attributes into a rule for `:host`, which the page's own CSS still overrides. */
export function applyLayout(element: HTMLElement, sheet: CSSStyleSheet): void {
  // As specific as the defaults for `kiosk` and `mode`, so that it wins over them.
  sheet.replaceSync(":host(:defined) {}");
  const { style } = sheet.cssRules[0] as CSSStyleRule;
  const read = (name: string) => element.getAttribute(name)?.trim() ?? "";
  style.width = length(read("width"));
  style.height = length(read("height"));
  style.setProperty("--background", read("background") || "initial");
  if (!isFloating(element)) return;

  const [vertical = "24px", horizontal = vertical] = read("offset").split(/\s+/).filter(Boolean).map(length);
  const position = read("position");
  const [top, left, center] = ["top", "left", "center"].map((word) => position.includes(word));
  style[top ? "top" : "bottom"] = vertical;
  if (center) {
    style.insetInline = "0";
    style.marginInline = "auto";
  } else style[left ? "left" : "right"] = horizontal;
  const side = center ? "calc(50% - 30px)" : "0";
  style.setProperty("--corner", `${top ? 0 : "auto"} ${left ? "auto" : side} ${top ? "auto" : 0} ${left ? 0 : "auto"}`);
}
