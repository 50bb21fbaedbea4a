import type { Runtime } from "@/lib/runtime/runtime";
import { messageOf } from "@/lib/runtime/tool-result";
import type { Brain } from "./brain";
import type { Call, Conversation, ConversationEvent } from "./conversation";
import { offeredTools } from "./offered-tools";
import type { Transcript } from "./transcript";

interface ConversationOptions {
  transcript: Transcript;
  brain: Brain;
  agent: Pick<Runtime, "skills" | "tools" | "perform">;
  emit(event: ConversationEvent): void;
}

export function createConversation({ transcript, brain, agent, emit }: ConversationOptions) {
  let turns = new AbortController();

  async function run(call: Call, args: unknown): Promise<void> {
    transcript.replace({ ...call, status: "running", args, result: undefined });
    transcript.replace({ ...call, status: "done", args, result: await agent.perform(call.tool, args) });
  }

  function draft(tool: string): void {
    transcript.remove((entry) => entry.kind === "call" && entry.status === "draft");
    transcript.addCall(tool, "draft");
  }

  async function command(name: string, json: string): Promise<string> {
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
    await run(transcript.addCall(tool.name, "running"), args);
    return "";
  }

  async function answer(text: string): Promise<string> {
    const { signal } = turns;
    const turn = { text, history: transcript.entries, skills: agent.skills, tools: agent.tools, signal };
    transcript.addMessage("user", text);
    let reply = transcript.startMessage("assistant", "");
    emit({ type: "brain:thinking", detail: { thinking: true } });
    try {
      for await (const part of brain.reply({ ...turn, perform: agent.perform })) {
        if (signal.aborted) break;
        if (part.type === "text") emit({ type: "brain:stream", detail: { chunk: part.text } });
        const change = part.type === "text" ? { content: reply.content + part.text } : { suggestions: part.tools };
        reply = { ...reply, ...change };
        transcript.replace(reply);
      }
    } catch (error) {
      reply = { ...reply, content: `${reply.content}\nI could not answer: ${messageOf(error)}`.trim() };
      transcript.replace(reply);
    }
    emit({ type: "brain:thinking", detail: { thinking: false } });
    emit({ type: "brain:message", detail: { role: "assistant", content: reply.content } });
    return reply.content;
  }

  const conversation: Conversation = {
    get entries() {
      return transcript.entries;
    },
    draft,
    async submit(id, args) {
      const call = transcript.entries.find((entry) => entry.id === id);
      if (call?.kind === "call" && call.status !== "running") await run(call, args);
    },
    remove: (id) => transcript.remove((entry) => entry.id === id),
    clear() {
      turns.abort();
      turns = new AbortController();
      transcript.remove(() => true);
    },
  };

  function say(text: string): Promise<string> {
    const [, name, json = ""] = /^\/([^\s{]+)\s*(.*)$/s.exec(text) ?? [];
    return name ? command(name, json) : answer(text);
  }

  return { conversation, say };
}
