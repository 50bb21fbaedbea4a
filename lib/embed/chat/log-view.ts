import { h } from "../create-element";
import type { Entry } from "../session/conversation";
import type { AgentSession } from "../session/session";
import { answerView } from "./answer-view";
import { callView } from "./call-view";
import { messageView } from "./message-view";

interface EntryView {
  element: HTMLElement;
  show?(entry: Entry, newest: boolean): void;
}

/** The conversation. An entry's nodes are kept, so typing is not lost and a screen reader hears only what is new. */
export function logView(session: AgentSession, onLeaveForm: () => void) {
  const element = h("div", { class: "log stack", role: "log", "aria-live": "polite", "aria-label": "Conversation" });
  const views = new Map<number, EntryView>();

  function viewOf(entry: Entry): EntryView {
    if (entry.kind === "answer") return answerView(session, entry, onLeaveForm);
    return entry.kind === "call" ? callView(session, entry, onLeaveForm) : messageView(session, entry);
  }

  function render(): void {
    const { entries } = session.conversation;
    const ids = new Set(entries.map((entry) => entry.id));
    for (const [id, view] of views) {
      if (ids.has(id)) continue;
      view.element.remove();
      views.delete(id);
    }
    const newest = entries.findLast((entry) => entry.kind !== "message");
    let previous: HTMLElement | undefined;
    for (const entry of entries) {
      let view = views.get(entry.id);
      if (!view) {
        view = viewOf(entry);
        views.set(entry.id, view);
        if (previous) previous.after(view.element);
        else element.prepend(view.element);
      }
      previous = view.element;
      const isDraft = entry.kind === "call" && entry.status === "draft";
      view.show?.(entry, isDraft || entry === (entry.kind === "answer" ? entries.at(-1) : newest));
    }
  }

  return { element, render };
}
