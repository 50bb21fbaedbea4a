import type { RuntimeTool } from "@/lib/runtime/runtime";
import { h } from "../create-element";

function search(tools: readonly RuntimeTool[], query: string): RuntimeTool[] {
  const rank = ({ name, builtIn }: RuntimeTool) =>
    name.toLowerCase() === query ? 0 : (name.toLowerCase().startsWith(query) ? 1 : 3) + Number(builtIn);
  return tools.filter(({ name }) => name.toLowerCase().includes(query)).sort((a, b) => rank(a) - rank(b));
}

/** The list that opens over `input` while it holds a slash and part of a tool's name. Focus stays in the input. */
export function toolMenu(
  input: HTMLInputElement,
  tools: () => readonly RuntimeTool[],
  onChoose: (name: string) => void,
) {
  const element = h("div", { class: "menu", id: "tools", role: "listbox", "aria-label": "Tools", tabindex: "-1" });
  let matches: RuntimeTool[] = [];
  let active = 0;

  function activate(index: number): void {
    active = (index + matches.length) % matches.length;
    for (const [each, option] of [...element.children].entries()) option.ariaSelected = String(each === active);
    input.setAttribute("aria-activedescendant", `tool-${active}`);
    const option = element.children[active];
    // Not scrollIntoView, which may scroll the host page too.
    if (option instanceof HTMLElement)
      element.scrollTop = option.offsetTop - (element.clientHeight - option.offsetHeight) / 2;
  }

  function show(next: RuntimeTool[]): void {
    matches = next;
    element.hidden = matches.length === 0;
    input.ariaExpanded = String(!element.hidden);
    input.removeAttribute("aria-activedescendant");
    element.replaceChildren(
      ...matches.map(({ name, description }, index) => {
        const option = h(
          "div",
          { class: "option", role: "option", id: `tool-${index}` },
          h("p", { class: "name" }, `/${name}`),
          h("p", { class: "note" }, description),
        );
        option.addEventListener("click", () => choose(index));
        return option;
      }),
    );
    if (!element.hidden) activate(0);
  }

  function choose(index: number): void {
    const tool = matches[index];
    show([]);
    if (tool) onChoose(tool.name);
  }

  function refresh(): void {
    const query = /^\/(\S*)$/.exec(input.value)?.[1];
    show(query === undefined ? [] : search(tools(), query.toLowerCase()));
  }

  const keys: Record<string, () => void> = {
    ArrowDown: () => activate(active + 1),
    ArrowUp: () => activate(active - 1),
    Enter: () => choose(active),
    Escape: () => show([]),
  };
  input.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    if (!action || element.hidden || event.isComposing) return;
    event.preventDefault();
    action();
  });
  input.addEventListener("input", refresh);
  input.addEventListener("blur", () => show([]));
  element.addEventListener("mousedown", (event) => event.preventDefault());
  input.setAttribute("aria-controls", element.id);
  show([]);
  return { element, refresh };
}
