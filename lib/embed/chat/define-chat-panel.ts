import { h, styleSheet } from "../create-element";
import type { AgentSession } from "../session/session";
import { THEME } from "../theme";
import { CHAT_STYLES } from "./chat-styles";
import { mountChat } from "./mount-chat";

/** `<troupe-chat>`. It fills the box that it is given, and follows the `color-scheme` around it. */
export interface ChatPanel extends HTMLElement {
  session: AgentSession | undefined;
  /** Opens the form of the tool with this name. */
  openTool(name: string): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "troupe-chat": ChatPanel;
  }
}

/** Safe to call twice. The class is made in here so that a server can import this file. */
export function defineChatPanel(): void {
  if (customElements.get("troupe-chat")) return;
  const sheet = styleSheet(THEME + CHAT_STYLES);

  class TroupeChat extends HTMLElement implements ChatPanel {
    readonly #root = h("section", { class: "root", "aria-label": "Chat" });
    #session: AgentSession | undefined;
    #unmount: (() => void) | undefined;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#root);
      // To the page, typing in here looks like keys pressed outside any field, and would set off its shortcuts.
      for (const type of ["keydown", "keypress", "keyup"] as const) {
        this.#root.addEventListener(type, (event) => {
          if (event.key.length === 1 || event.defaultPrevented) event.stopPropagation();
        });
      }
      // A session assigned before the element was defined hides the accessor.
      const early = this.session;
      if (Reflect.deleteProperty(this, "session")) this.session = early;
    }

    get session(): AgentSession | undefined {
      return this.#session;
    }

    set session(session: AgentSession | undefined) {
      if (session === this.#session) return;
      this.#session = session;
      this.#unmount?.();
      this.#root.replaceChildren();
      this.#unmount = session ? mountChat(this.#root, session) : undefined;
    }

    override focus(options?: FocusOptions): void {
      this.#root.querySelector<HTMLElement>(".composer input")?.focus(options);
    }

    openTool(name: string): void {
      void this.#session?.say(`/${name}`);
    }
  }

  customElements.define("troupe-chat", TroupeChat);
}
