import { h } from "../create-element";
import type { AgentSession } from "../session/session";
import { composer } from "./composer";
import { focusFirst } from "./form/schema-field";
import { introView } from "./intro-view";
import { logView } from "./log-view";
import { memoryPanel } from "./memory-panel";

/** How near the end a visitor must be for new entries to keep them there. */
const FOLLOW_PIXELS = 80;

/** Draws a session's chat into `root`, and gives the function that stops following the session. */
export function mountChat(root: HTMLElement, session: AgentSession): () => void {
  const memory = memoryPanel(session);
  const { menu, form, input, onEvent } = composer(session, memory.toggle);
  const intro = introView(session);
  const log = logView(session, () => input.focus({ preventScroll: true }));
  const scroller = h("div", { class: "scroller" }, ...intro.elements, log.element);
  root.replaceChildren(scroller, memory.element, menu, form);
  input.addEventListener("focus", memory.close);
  let following = true;

  function renderLog(): void {
    const formBefore = log.element.querySelector("form");
    following ||= scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < FOLLOW_PIXELS;
    log.render();
    const opened = log.element.querySelector("form");
    if (opened?.parentElement && opened !== formBefore) {
      scroller.scrollTop = opened.parentElement.offsetTop - 8;
      // A call that fails late must not pull focus from the host page, or from a message being typed.
      const isDraft = session.conversation.entries.some((entry) => entry.kind === "call" && entry.status === "draft");
      if (isDraft || (input.matches(":focus") && !input.value && opened.dataset.sent)) focusFirst(opened);
    } else if (following) {
      scroller.scrollTop = scroller.scrollHeight;
    }
    following = false;
  }

  // Whoever sends something wants to see what comes of it, wherever they had scrolled to.
  for (const sender of [form, scroller]) {
    sender.addEventListener(
      "submit",
      ({ target }) => {
        following = true;
        if (target instanceof HTMLElement) target.dataset.sent = "true";
      },
      { capture: true },
    );
  }

  intro.render();
  renderLog();
  return session.on((event) => {
    onEvent(event);
    if (event.type === "memory:write") memory.refresh();
    if (event.type === "conversation:changed") renderLog();
    if (event.type === "session:changed" || event.type === "tools:changed") intro.render();
  });
}
