import { messageOf } from "@/lib/runtime/tool-result";
import { button, h } from "../create-element";
import type { Answer } from "../session/conversation";
import type { AgentSession } from "../session/session";
import { chatIcon } from "./chat-icon";
import { markdownView } from "./markdown-view";
import { toolChips } from "./message-view";

const THUMBS = [
  ["up", "Good answer"],
  ["down", "Bad answer"],
] as const;

/** What the brain wrote, why it ended early if it did, and what the visitor can do about it. */
export function answerView(session: AgentSession, first: Answer, onLeave: () => void) {
  const { conversation } = session;
  const bubble = markdownView();
  const remarks = h("div", { class: "stack" });
  const unsaved = h("p", { class: "note", hidden: true });
  let shown = first;

  const thumbs = THUMBS.map(([thumb, label]) => {
    function rate(): void {
      unsaved.hidden = true;
      conversation.rate(shown.id, shown.thumb === thumb ? null : thumb).catch((error) => {
        unsaved.textContent = `Your rating was not saved. ${messageOf(error)}`;
        unsaved.hidden = false;
      });
    }
    const attributes = { class: `round ${thumb}`, "aria-label": label, title: label };
    return { thumb, control: button(attributes, rate, chatIcon("thumb")) };
  });
  const retry = button(
    { class: "round", "aria-label": "Retry", title: "Retry" },
    () => {
      onLeave();
      conversation.retry();
    },
    chatIcon("retry"),
  );
  const reactions = h("div", { class: "reactions" }, ...thumbs.map(({ control }) => control), retry);
  const element = h("div", { class: "message assistant" }, bubble.element, remarks, reactions, unsaved);
  let remarked = "";

  function showRemarks({ status, note, suggestions }: Answer): void {
    const next = JSON.stringify([note, suggestions]);
    if (next === remarked) return;
    remarked = next;
    remarks.replaceChildren();
    if (note) remarks.append(h("p", status === "failed" ? { class: "error", role: "alert" } : { class: "note" }, note));
    if (suggestions.length > 0) remarks.append(toolChips(session, suggestions));
  }

  return {
    element,
    /** Only an answer that nothing follows can be asked for again. */
    show(answer: Answer, last: boolean): void {
      shown = answer;
      const writing = answer.status === "writing";
      // A screen reader waits for the whole answer, and does not start over at each word.
      element.ariaBusy = String(writing);
      bubble.show(answer.content);
      bubble.element.hidden = !writing && !answer.content;
      showRemarks(answer);
      const rateable = Boolean(answer.storedId && answer.content);
      for (const { thumb, control } of thumbs) {
        control.hidden = !rateable;
        control.ariaPressed = String(answer.thumb === thumb);
      }
      retry.hidden = !last;
      reactions.hidden = writing || !(rateable || last);
    },
  };
}
