import type { Runtime } from "@/lib/runtime/runtime";
import { messageOf, type ToolResult } from "@/lib/runtime/tool-result";
import type { Brain } from "./brain";
import type { Call, Conversation, ConversationEvent, Message } from "./conversation";
import { offeredTools } from "./offered-tools";
import { restoredEntries } from "./restored-entries";
import { startTurn } from "./start-turn";
import type { Transcript } from "./transcript";

interface ConversationOptions {
  transcript: Transcript;
  brain(): Promise<Brain>;
  /** Resolves once the agent has its skills. */
  ready(): Promise<void>;
  /** Resolves once this tool is there, or its skill has had its chance to load. */
  loadFor(tool: string): Promise<void>;
  agent: Pick<Runtime, "skills" | "tools" | "perform">;
  emit(event: ConversationEvent): void;
}

export function createConversation({ transcript, brain, ready, loadFor, agent, emit }: ConversationOptions) {
  let turn: ReturnType<typeof startTurn> | undefined;
  let clears = 0;

  async function run(call: Call, args: unknown): Promise<ToolResult> {
    transcript.replace({ ...call, status: "running", args, result: undefined });
    const result = await agent.perform(call.tool, args);
    transcript.replace({ ...call, status: "done", args, result });
    return result;
  }

  async function runForVisitor(call: Call, args: unknown): Promise<void> {
    const skill = agent.tools.find(({ name }) => name === call.tool)?.skillKey ?? undefined;
    const result = await run(call, args);
    if (!transcript.entries.some(({ id }) => id === call.id)) return;
    brain()
      .then((loaded) => loaded.record?.({ tool: call.tool, skill, args, result }))
      .catch((error) => console.warn(`/${call.tool} ran, but the agent will not know of it: ${messageOf(error)}`));
  }

  function draft(tool: string, args?: unknown): void {
    transcript.remove((entry) => entry.kind === "call" && entry.status === "draft");
    transcript.addCall(tool, "draft", args);
  }

  async function command(name: string, json: string): Promise<string> {
    await loadFor(name);
    const { tools } = agent;
    const tool =
      tools.find((each) => each.name === name) ?? tools.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!tool) {
      const names = offeredTools(tools).map((each) => each.name);
      return transcript.addMessage("assistant", `I have no tool called "${name}". Here is what I can do.`, names);
    }
    if (!json) {
      draft(tool.name);
      return "";
    }
    let args: unknown;
    try {
      args = JSON.parse(json);
    } catch (error) {
      const reply = `What follows /${tool.name} must be JSON (${messageOf(error)}). You can use its form instead.`;
      return transcript.addMessage("assistant", reply, [tool.name]);
    }
    await runForVisitor(transcript.addCall(tool.name, "running"), args);
    return "";
  }

  function answer(text: string, retry: boolean): Promise<string> {
    turn?.stop();
    if (!retry) transcript.addMessage("user", text);
    const started = startTurn({
      text,
      retry,
      agent,
      transcript,
      emit,
      brain: () => ready().then(brain),
      perform: (tool, args) => run(transcript.addCall(tool, "running"), args),
      openForm: draft,
    });
    turn = started;
    emit({ type: "brain:thinking", detail: { thinking: true } });
    return started.reply;
  }

  /** Leaves the server's copy as it is. */
  function forget(): void {
    clears += 1;
    turn?.stop();
    transcript.remove(() => true);
  }

  const conversation: Conversation = {
    get entries() {
      return transcript.entries;
    },
    get answering() {
      return turn?.running ?? false;
    },
    draft,
    async submit(id, args) {
      const call = transcript.entries.find((entry) => entry.id === id);
      if (call?.kind === "call" && call.status !== "running") await runForVisitor(call, args);
    },
    remove: (id) => transcript.remove((entry) => entry.id === id),
    stop: () => turn?.stop(),
    retry() {
      const { entries } = transcript;
      const asked = entries.findLast((entry): entry is Message => entry.kind === "message" && entry.role === "user");
      if (!asked || turn?.running) return;
      transcript.remove((entry) => entry.kind === "answer" && entry === entries.at(-1));
      void answer(asked.content, true);
    },
    async rate(id, thumb) {
      const rated = transcript.entries.find((entry) => entry.id === id);
      if (rated?.kind !== "answer" || !rated.storedId) return;
      transcript.replace({ ...rated, thumb });
      try {
        await (await brain()).rate?.(rated.storedId, thumb);
      } catch (error) {
        transcript.replace(rated);
        throw error;
      }
    },
    clear() {
      forget();
      brain()
        .then((loaded) => loaded.clear?.())
        .catch((error) => {
          transcript.addMessage("assistant", `The server still has this conversation: ${messageOf(error)}`);
        });
    },
  };

  /** Puts an earlier page's conversation before whatever has happened on this one. Never rejects. */
  async function restore(): Promise<void> {
    const before = clears;
    try {
      const messages = (await (await brain()).restore?.()) ?? [];
      await ready();
      if (clears === before) transcript.prepend(messages.flatMap(restoredEntries));
    } catch (error) {
      console.warn(`The conversation was not restored: ${messageOf(error)}`);
    }
  }

  function say(text: string): Promise<string> {
    const [, name, json = ""] = /^\/([^\s{]+)\s*(.*)$/s.exec(text) ?? [];
    return name ? command(name, json) : answer(text, false);
  }

  return { conversation, say, restore, forget };
}
