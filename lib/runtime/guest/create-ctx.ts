import { findAnimation } from "../find-animation";
import { MEMORY_LIMITS, type MemoryBook } from "../memory-book";
import type { Notice, RequestMethod } from "../protocol";
import { messageOf } from "../tool-result";
import { fetchThroughHost } from "./fetch-through-host";
import type { HostLink } from "./host-link";

/** What the guest knows without asking. The host keeps it up to date. */
export interface GuestState {
  config: unknown;
  baseUri: string;
  animations: readonly string[];
  memory: MemoryBook;
  /** Empty unless the skill has the `memory` permission. */
  agentMemory: MemoryBook;
}

/**
 * The one definition of `ctx`. Handlers are written both with and without `await`, so what the guest can answer by
 * itself is a plain value, and a command takes effect at once and gives a promise that has already settled.
 */
export function createCtx(link: HostLink, state: GuestState, viewer?: object) {
  const play =
    (method: Notice) =>
    (...args: unknown[]) =>
      link.notice(method, args, () => findAnimation(state.animations, args[0]) !== undefined);
  const command = (method: Notice, args: unknown[], work = () => {}) =>
    Promise.resolve(link.notice(method, args, work));
  const ask = async (method: RequestMethod, ...args: unknown[]) => (await link.request(method, args)).value;
  const call = (tool: string, args?: unknown) => ask("call", tool, args);

  return {
    skillBaseURI: state.baseUri,
    skillConfig: state.config,
    viewer: {
      ...viewer,
      play: play("viewer.play"),
      playClipByName: play("viewer.playClipByName"),
      playAnimationByHint: play("viewer.playAnimationByHint"),
      stop: (...args: unknown[]) => command("viewer.stop", args),
      setExpression: (...args: unknown[]) => command("viewer.setExpression", args),
      lookAt: (...args: unknown[]) => command("viewer.lookAt", args),
      moveTo: (...args: unknown[]) => command("viewer.moveTo", args),
    },
    memory: {
      read: (key: unknown) =>
        link.notice("memory.read", [key], () => state.memory.read(String(key)) ?? state.agentMemory.read(String(key))),
      recall: (query: unknown = "") =>
        link.notice("memory.recall", [query], () =>
          [state.memory, state.agentMemory]
            .flatMap((book) => book.recall(String(query)))
            .slice(0, MEMORY_LIMITS.recalled),
        ),
      write: (key: unknown, value: unknown) =>
        command("memory.write", [String(key), value], () => state.memory.write(String(key), value)),
      note: (type: unknown, data: unknown) =>
        command("memory.note", [String(type), data], () => state.memory.note(String(type), data)),
    },
    llm: {
      complete: (prompt: unknown, options?: unknown) => ask("llm.complete", prompt, options),
      embed: async (text: unknown) => Float32Array.from((await ask("llm.embed", text)) as number[]),
    },
    speak: (text: unknown) => ask("speak", String(text ?? "")),
    listen: (options?: unknown) => ask("listen", options),
    call,
    skills: { invoke: call },
    fetch: (input: unknown, init?: RequestInit) => fetchThroughHost(link, state.baseUri, input, init),
    loadClip: (uri: unknown) => ask("loadClip", String(uri)),
    loadGLB: (uri: unknown) => ask("loadGLB", String(uri)),
    async loadJSON(uri: unknown): Promise<unknown> {
      const { bytes } = await link.request("loadJSON", [String(uri)]);
      try {
        return JSON.parse(new TextDecoder().decode(bytes));
      } catch (error) {
        throw new Error(`${uri} is not valid JSON: ${messageOf(error)}`);
      }
    },
  };
}
