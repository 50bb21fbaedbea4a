import { messageOf, type ToolResult } from "@/lib/runtime/tool-result";
import { h } from "../create-element";
import type { Call } from "../session/conversation";
import type { AgentSession } from "../session/session";
import { toolForm } from "./form/tool-form";
import { valueView } from "./value-view";

function resultView(result: ToolResult): HTMLElement[] {
  const { ok: _ok, sentiment: _sentiment, data, ...rest } = result;
  const parts = [data, Object.keys(rest).length > 0 ? rest : undefined];
  return parts.filter((part) => part !== undefined).map(valueView);
}

/** One card for a call's whole life: its form, its progress, then its result, or its error with the form as it was. */
export function callView(session: AgentSession, { id, tool: name }: Call, onLeave: () => void) {
  const status = h("span", { class: "status" });
  const output = h("div", { class: "stack" });
  const element = h(
    "article",
    { class: "call" },
    h("header", {}, h("span", { class: "name" }, `/${name}`), status),
    output,
  );
  let form: HTMLFormElement | undefined;
  let shown: Call | undefined;

  function showError(error: unknown): void {
    output.replaceChildren(h("p", { class: "error", role: "alert" }, messageOf(error)));
  }

  function createForm(args: unknown): HTMLFormElement | undefined {
    const tool = session.tools.find((each) => each.name === name);
    if (!tool) return undefined;
    const created = toolForm({
      tool,
      args,
      onError: showError,
      onSubmit(values) {
        onLeave();
        void session.conversation.submit(id, values);
      },
      onCancel() {
        onLeave();
        created.remove();
        if (shown?.status === "draft") session.conversation.remove(id);
      },
    });
    return created;
  }

  return {
    element,
    /** Only the newest call keeps its form. */
    show(call: Call, newest: boolean): void {
      const failed = call.result?.ok === false;
      if (!newest) form?.remove();
      if (call === shown) return;
      shown = call;

      status.hidden = call.status === "draft";
      status.textContent = status.dataset.status = call.status === "running" ? "Running" : failed ? "Failed" : "Done";
      if (call.result?.ok === false) showError(call.result.error);
      else output.replaceChildren(...(call.result ? resultView(call.result) : []));

      form?.remove();
      if (!newest || !(failed || call.status === "draft")) return;
      form ??= createForm(call.args);
      if (form) element.append(form);
    },
  };
}
