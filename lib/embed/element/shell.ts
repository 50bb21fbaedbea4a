import { characterPoster } from "@/lib/avatar/poster";
import type { AgentDescription } from "../agent-description";
import { button, h, styleSheet } from "../create-element";
import { icon } from "../icon";
import { THEME } from "../theme";
import { ELEMENT_STYLES } from "./element-styles";
import { applyLayout, isFloating } from "./layout";

const sheet = styleSheet(THEME + ELEMENT_STYLES);

export type Shell = ReturnType<typeof createShell>;

/** The element's own DOM: the card, the poster, the launcher, and the loading and error states. */
export function createShell(element: HTMLElement, onRetry: () => void) {
  const likeness = h("div", { class: "likeness" });
  const title = h("p", { class: "title" });
  const caption = h("p", { class: "caption", dir: "auto" });
  const picture = h("div", { role: "img" }, h("div", { class: "poster" }, h("slot", { name: "poster" }, likeness)));
  const stage = h("div", { class: "stage" }, picture, title, caption);
  const body = h("div", { class: "body" });
  const reason = h("p");
  const apology = [
    h("strong", {}, "This agent is unavailable"),
    reason,
    button({ class: "primary" }, onRetry, "Try again"),
  ];
  const failure = h("div", { class: "failure", role: "alert", hidden: true }, h("slot", { name: "error" }, ...apology));
  const close = button({ class: "round close", "aria-label": "Close" }, () => setOpen(false), icon("close"));
  const face = h("span", { class: "face" });
  const launcher = button({ class: "launcher" }, () => setOpen(true), face);
  const root = h("div", { class: "root" }, h("div", { class: "card" }, stage, body, failure, close), launcher);

  const layout = new CSSStyleSheet();
  const shadow = element.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet, layout];
  shadow.append(root);
  let agentName = "Agent";

  function setOpen(open: boolean): void {
    root.classList.toggle("open", open);
    (open ? (body.querySelector("troupe-chat") ?? close) : launcher).focus();
  }

  root.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && isFloating(element)) setOpen(false);
  });

  /** Follows the element's attributes. */
  function refresh(): void {
    const name = element.getAttribute("name") || agentName;
    const kiosk = element.hasAttribute("kiosk");
    applyLayout(element, layout);
    root.classList.toggle("floating", isFloating(element));
    root.classList.toggle("kiosk", kiosk);
    title.textContent = picture.ariaLabel = name;
    launcher.ariaLabel = `Chat with ${name}`;
    // Beside the chat, a screen reader has already heard the same words.
    caption.ariaHidden = String(!kiosk);
    caption.ariaLive = kiosk ? "polite" : "off";
  }

  function showError(error: Error | undefined): void {
    failure.hidden = !error;
    stage.inert = body.inert = Boolean(error);
    reason.textContent = error?.message ?? "";
  }

  return {
    root,
    stage,
    picture,
    body,
    caption,
    refresh,
    showError,
    showAgent({ name, character }: AgentDescription): void {
      const poster = new DOMParser().parseFromString(characterPoster(character), "image/svg+xml").documentElement;
      face.replaceChildren(poster.cloneNode(true));
      likeness.replaceChildren(poster);
      root.style.setProperty("--tint", character.color);
      agentName = name;
      showError(undefined);
      refresh();
    },
    /** Back to the loading state. */
    reset(): void {
      for (const part of [body, caption, likeness, face]) part.replaceChildren();
      showError(undefined);
    },
  };
}
