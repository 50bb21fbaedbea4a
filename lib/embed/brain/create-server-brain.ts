import type { Runtime } from "@/lib/runtime/runtime";
import type { StoredConversation, TurnInput } from "@/lib/runtime/turn-protocol";
import type { Source } from "@/lib/skill/bundle";
import type { Brain, ReplyPart, Turn } from "../session/brain";
import { suggestTools } from "../session/keyword-brain";
import { type ChatClientOptions, createChatClient, isRefusal } from "./chat-client";
import { createPageState } from "./page-state";
import { readEvents } from "./read-events";

export interface ServerBrainOptions extends ChatClientOptions {
  /** The files of a skill that the page installed. */
  sourceAt(uri: string): Source;
  runtime: Pick<Runtime, "skills" | "memory">;
}

/** For a request that the visitor has no button to stop, and that the next one waits for. */
const TIMEOUT_MS = 15_000;

/** The brain of an agent that the server knows. The server thinks and keeps the conversation; tools run here. */
export function createServerBrain({ sourceAt, runtime, ...options }: ServerBrainOptions): Required<Brain> {
  const { store } = options;
  const request = createChatClient(options);
  const briefly = (method: string, path: string, body?: unknown) =>
    request(method, path, body, AbortSignal.timeout(TIMEOUT_MS));
  const { pageState, signedText } = createPageState(sourceAt, runtime);
  let queue: Promise<unknown> = Promise.resolve();
  /** The visitor's last message, once it has reached the server. To retry any other is to send it. */
  let delivered: string | undefined;

  /**
   * Runs tasks one at a time, so that two never begin a conversation each, and a stop never overtakes a retry.
   * When the conversation has been deleted, the task runs again with none.
   */
  function inOrder<Value>(task: (conversationId: string | undefined) => Promise<Value>): Promise<Value> {
    const done = queue.then(async () => {
      const id = store.get("conversationId");
      return task(id).catch((error) => {
        if (!id || !isRefusal(error, 404)) throw error;
        store.set("conversationId", undefined);
        return task(undefined);
      });
    });
    queue = Promise.allSettled([done]);
    return done;
  }

  function send({ agent, signal }: Turn, inputFor: (conversationId: string | undefined) => TurnInput) {
    return inOrder(async (conversationId) => {
      const body = { conversationId, input: inputFor(conversationId), page: await pageState(agent) };
      const next = readEvents(await request("POST", "/turns", body, signal));
      const first = await next();
      if (first.type === "start") store.set("conversationId", first.conversationId);
      if (body.input.type === "message") delivered = body.input.text;
      return next;
    });
  }

  async function* play(turn: Turn): AsyncGenerator<ReplyPart> {
    const { text, retry } = turn;
    let next = await send(turn, (id) => {
      // The same words may have been delivered before, as another message.
      if (!retry) delivered = undefined;
      return id && delivered === text ? { type: "retry" } : { type: "message", text };
    });
    for (;;) {
      const event = await next();
      if (event.type === "error") throw new Error([event.message, event.detail].filter(Boolean).join("\n"));
      if (event.type === "end") {
        if ("message" in event) yield { type: "note", text: event.message };
        if (event.reason === "stopped") yield { type: "note", text: "Stopped." };
        return;
      }
      if (event.type === "waiting") {
        const results = await Promise.all(
          event.calls.map(async ({ id, tool, args }) => ({ id, result: await turn.perform(tool, args) })),
        );
        turn.signal.throwIfAborted();
        next = await send(turn, (id) => {
          if (!id) throw new Error("This conversation has been deleted.");
          return { type: "results", results };
        });
      } else if (event.type !== "start" && event.type !== "server-call") yield event;
    }
  }

  /** Hanging up is not enough: the turn may be waiting for tools, or be behind a proxy that keeps listening. */
  function stop(): void {
    inOrder(async (id) => id && briefly("POST", `/conversations/${id}/stop`)).catch((error) =>
      console.warn("The agent's server was not told to stop.", error),
    );
  }

  return {
    async *reply(turn) {
      turn.signal.addEventListener("abort", stop);
      try {
        yield* play(turn);
      } catch (error) {
        // A site that may not chat can still run tools.
        if (isRefusal(error, 403)) yield { type: "suggest", tools: suggestTools(turn).tools };
        throw error;
      } finally {
        turn.signal.removeEventListener("abort", stop);
      }
    },
    restore: () =>
      inOrder(async (id) => {
        if (!id) return [];
        const { messages }: StoredConversation = await (await briefly("GET", `/conversations/${id}`)).json();
        delivered = messages.findLast(({ role, text }) => role === "user" && text)?.text;
        return messages;
      }),
    record: (call) =>
      inOrder(async (conversationId) => {
        const response = await briefly("POST", "/calls", { ...call, conversationId });
        store.set("conversationId", (await response.json()).conversationId);
      }),
    async rate(messageId, thumb) {
      await briefly("PUT", `/messages/${messageId}/thumb`, { thumb });
    },
    clear: () =>
      inOrder(async (id) => {
        if (id) await briefly("DELETE", `/conversations/${id}`);
        store.set("conversationId", undefined);
      }),
    llm: {
      async complete(prompt, { signal, skill, system }) {
        const body = { skill, prompt, system, signed: await signedText(skill) };
        return (await (await request("POST", "/llm/complete", body, signal)).json()).text;
      },
      embed: async (text, { signal, skill }) =>
        (await (await request("POST", "/llm/embed", { skill, text }, signal)).json()).embedding,
    },
  };
}
