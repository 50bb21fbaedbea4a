import { button, h } from "../create-element";
import type { Message } from "../session/conversation";
import type { AgentSession } from "../session/session";
import { humanize } from "./humanize";

export function toolChips(session: AgentSession, names: string[]): HTMLElement {
  const chips = session.tools
    .filter((tool) => names.includes(tool.name))
    .sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name))
    .map(({ name, description }) =>
      button({ class: "chip", title: description }, () => session.conversation.draft(name), humanize(name)),
    );
  return h("div", { class: "chips", role: "group", "aria-label": "Suggestions", hidden: chips.length === 0 }, ...chips);
}

export function messageView(session: AgentSession, { role }: Message) {
  const bubble = h("p", { class: "bubble", dir: "auto" });
  const element = h("div", { class: `message ${role}` }, bubble);
  let shown: Message | undefined;
  return {
    element,
    show(message: Message): void {
      if (message.content !== shown?.content) bubble.textContent = message.content;
      if (message.suggestions !== shown?.suggestions && message.suggestions.length > 0) {
        element.replaceChildren(bubble, toolChips(session, message.suggestions));
      }
      shown = message;
    },
  };
}
