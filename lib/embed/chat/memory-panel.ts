import type { SkillMemory } from "@/lib/runtime/host";
import { AGENT_MEMORY } from "@/lib/runtime/memories";
import { messageOf } from "@/lib/runtime/tool-result";
import { button, h } from "../create-element";
import type { AgentSession } from "../session/session";
import { chatIcon } from "./chat-icon";
import { valueView } from "./value-view";

/** A button that acts on its second press. */
function confirming(label: string, question: string, action: () => void): HTMLButtonElement {
  const ask = (asking: boolean) => {
    control.classList.toggle("sure", asking);
    control.textContent = asking ? question : label;
  };
  const control = button({ class: "chip" }, () => {
    const confirmed = control.classList.contains("sure");
    ask(!confirmed);
    if (confirmed) action();
  });
  control.addEventListener("blur", () => ask(false));
  ask(false);
  return control;
}

/** Shows a visitor what the agent remembers of them, and lets them erase that and the conversation. */
export function memoryPanel(session: AgentSession) {
  const list = h("div", { class: "stack", "aria-live": "polite" });
  const toggle = button(
    { class: "round", "aria-label": "Memory", title: "Memory and conversation" },
    () => show(element.hidden !== false),
    chatIcon("memory"),
  );
  const clearMemory = confirming("Clear memory", "Forget it all?", () => {
    session.memory.clear().then(refresh, showError);
  });
  const clearConversation = confirming("Clear conversation", "Erase it for good?", () => {
    session.conversation.clear();
    leave();
  });
  const element = h(
    "section",
    { class: "menu memory", "aria-label": "Memory", tabindex: "-1" },
    h("h2", {}, "What this agent remembers"),
    list,
    h("div", { class: "chips" }, clearMemory, clearConversation),
  );

  function showError(error: unknown): void {
    list.replaceChildren(h("p", { class: "error", role: "alert" }, messageOf(error)));
  }

  function memoryView([key, { values, timeline }]: [string, SkillMemory]): HTMLElement[] {
    const parts = [values, timeline.map(({ data }) => data).reverse()].filter((part) => Object.keys(part).length > 0);
    const name = key === AGENT_MEMORY ? "Notes" : (session.skills.find((skill) => skill.key === key)?.name ?? key);
    return parts.length > 0 ? [h("div", {}, h("h3", {}, name), ...parts.map(valueView))] : [];
  }

  function refresh(): void {
    if (element.hidden) return;
    session.memory
      .list()
      .then((memories) => {
        const views = Object.entries(memories).flatMap(memoryView);
        const note = views.length > 0 ? "Kept in this browser." : "Nothing yet.";
        list.replaceChildren(...views, h("p", { class: "note" }, note));
      })
      .catch(showError);
  }

  function show(open: boolean): void {
    element.hidden = !open;
    toggle.ariaExpanded = String(open);
    refresh();
    if (open) element.focus({ preventScroll: true });
  }

  function leave(): void {
    show(false);
    toggle.focus({ preventScroll: true });
  }

  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    leave();
  });
  show(false);
  return { element, toggle, refresh, close: () => show(false) };
}
