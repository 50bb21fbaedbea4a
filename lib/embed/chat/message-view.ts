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

export function messageView(session: AgentSession, { role, content, suggestions }: Message) {
  const bubble = h("p", { class: "bubble", dir: "auto" }, content);
  const chips = suggestions.length > 0 && toolChips(session, suggestions);
  return { element: h("div", { class: `message ${role}` }, bubble, chips) };
}
