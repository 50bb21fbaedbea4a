import { button, h } from "../create-element";
import { icon } from "../icon";
import type { AgentSession, SessionEvent } from "../session/session";
import { chatIcon } from "./chat-icon";
import { toolMenu } from "./tool-menu";

const PROMPT = "Message, or / for tools";

export function composer(session: AgentSession, memoryButton: HTMLElement) {
  const input = h("input", {
    type: "text",
    role: "combobox",
    "aria-label": "Message",
    "aria-autocomplete": "list",
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: PROMPT,
  });
  const menu = toolMenu(
    input,
    () => session.tools,
    (name) => {
      setText("");
      session.conversation.draft(name);
    },
  );
  const send = h("button", { class: "round send", type: "submit", "aria-label": "Send", disabled: true }, icon("send"));
  const mute = button({ class: "round", "aria-label": "Mute", title: "Mute" }, () => {
    session.muted = !session.muted;
  });
  const browse = button({ class: "round", "aria-label": "Show tools", title: "Show tools" }, openMenu, icon("slash"));
  const stop = button({ class: "round send", "aria-label": "Stop", title: "Stop" }, stopAnswer, chatIcon("stop"));
  const form = h("form", { class: "composer" }, browse, input, memoryButton, mute, stop, send);

  function stopAnswer(): void {
    input.focus({ preventScroll: true });
    session.conversation.stop();
  }

  /** Stop takes the place of Send while there is an answer to stop and nothing to send. */
  function showAction(): void {
    send.disabled = !input.value.trim();
    send.hidden = send.disabled && session.conversation.answering;
    stop.hidden = !send.hidden;
  }

  function setText(text: string): void {
    input.value = text;
    showAction();
    menu.refresh();
  }

  function openMenu(): void {
    input.focus();
    setText("/");
  }

  function showMute(): void {
    if (mute.ariaPressed === String(session.muted)) return;
    mute.ariaPressed = String(session.muted);
    mute.replaceChildren(icon(session.muted ? "muted" : "sound"));
  }

  function showListening(listening: boolean): void {
    form.classList.toggle("listening", listening);
    input.placeholder = listening ? "Waiting for your answer…" : PROMPT;
  }

  input.addEventListener("input", showAction);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value;
    setText("");
    void session.say(text);
  });
  showMute();
  showAction();

  return {
    menu: menu.element,
    form,
    input,
    onEvent(event: SessionEvent): void {
      if (event.type === "session:changed") showMute();
      if (event.type === "brain:thinking") showAction();
      if (event.type === "tools:changed" && input.matches(":focus")) menu.refresh();
      if (event.type === "voice:listen-start") showListening(true);
      if (event.type === "voice:listen-end") showListening(false);
      if (event.type === "voice:transcript" && !event.detail.final) input.placeholder = event.detail.text;
    },
  };
}
