import { h } from "../create-element";

let render: typeof import("./render-markdown").renderMarkdown | undefined;

/** A bubble of Markdown. It shows the plain text until the parser, which the first bubble fetches, has arrived. */
export function markdownView() {
  const element = h("div", { class: "bubble", dir: "auto" });
  let shown = "";

  function draw(): void {
    element.classList.toggle("markdown", render !== undefined);
    element.replaceChildren(...(render?.(shown) ?? (shown ? [shown] : [])));
  }

  if (!render) {
    import("./render-markdown")
      .then(({ renderMarkdown }) => {
        render = renderMarkdown;
        draw();
      })
      .catch((error) => console.warn("Answers are shown as plain text.", error));
  }

  return {
    element,
    show(text: string): void {
      if (text === shown) return;
      shown = text;
      draw();
    },
  };
}
