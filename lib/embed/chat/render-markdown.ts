import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type Child, h } from "../create-element";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: "\u00a0" };
const decode = (text: string) => text.replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (all, name) => ENTITIES[name] ?? all);

const drawAll = (tokens: Token[]): Child[] => (tokens as MarkedToken[]).flatMap(draw);

function link(address: string, label: Child[]): Child[] {
  if (!/^(?:https?:\/\/|mailto:)/i.test(address)) return label;
  const href = decode(address);
  return [h("a", { href, title: href, target: "_blank", rel: "noopener noreferrer nofollow" }, ...label)];
}

function table({ header, rows }: Tokens.Table): HTMLElement {
  const row = (tag: "th" | "td", cells: Tokens.TableCell[]) =>
    h("tr", {}, ...cells.map(({ tokens }) => h(tag, {}, ...drawAll(tokens))));
  return h("table", {}, h("thead", {}, row("th", header)), h("tbody", {}, ...rows.map((cells) => row("td", cells))));
}

function draw(token: MarkedToken): Child | Child[] {
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "text":
      return token.tokens ? drawAll(token.tokens) : decode(token.text);
    case "escape":
      return token.text;
    case "paragraph":
      return h("p", {}, ...drawAll(token.tokens));
    // Not a heading element: an answer has no place in the outline of the page around it.
    case "heading":
      return h("p", { class: "title" }, ...drawAll(token.tokens));
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return h(token.type, {}, ...drawAll(token.tokens));
    case "br":
    case "hr":
      return h(token.type);
    case "codespan":
      return h("code", {}, token.text);
    case "code":
      return h("pre", {}, h("code", {}, token.text));
    case "list":
      return h(token.ordered ? "ol" : "ul", { start: token.ordered && String(token.start) }, ...drawAll(token.items));
    case "list_item":
      return h("li", {}, ...drawAll(token.tokens));
    case "table":
      return table(token);
    case "link":
      return link(token.href, drawAll(token.tokens));
    // Loading an image would send its address, and whatever a model wrote into it, to a stranger.
    case "image":
      return link(token.href, [token.text || "Image"]);
    default:
      return token.raw;
  }
}

/** Markdown as nodes that load nothing and run nothing. HTML in it stays text. */
export function renderMarkdown(text: string): (Node | string)[] {
  return drawAll(Lexer.lex(text, { gfm: true, breaks: true })).filter((child): child is Node | string => !!child);
}
