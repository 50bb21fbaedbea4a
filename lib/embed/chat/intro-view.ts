import { h } from "../create-element";
import { offeredTools } from "../session/offered-tools";
import type { AgentSession } from "../session/session";
import { toolChips } from "./message-view";

const MAX_CHIPS = 8;

/** What a visitor sees first: the greeting, what the agent can do, and the skills that did not load. */
export function introView(session: AgentSession) {
  const welcome = h("div", { class: "message" });
  const problems = h("div", { class: "stack", role: "status" });
  let shown = "";

  function render(): void {
    const { description, loading } = session;
    const greeting = description && (description.greeting.trim() || `Hi, I'm ${description.name}.`);
    const tools = offeredTools(session.tools).slice(0, MAX_CHIPS);
    const next = JSON.stringify([greeting, loading, tools, session.problems]);
    if (next === shown) return;
    shown = next;

    welcome.replaceChildren(
      h("p", { class: "bubble", dir: "auto" }, greeting),
      loading
        ? h("p", { class: "note" }, "Loading skills…")
        : toolChips(
            session,
            tools.map(({ name }) => name),
          ),
    );
    problems.replaceChildren(
      ...session.problems.map(({ name, error }) =>
        h("p", { class: "error" }, h("strong", {}, `${name} did not load`), error),
      ),
    );
  }

  return { elements: [welcome, problems], render };
}
