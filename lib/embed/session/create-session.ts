import { createRuntime } from "@/lib/runtime/create-runtime";
import type { LanguageModel, Requester, RuntimeHost } from "@/lib/runtime/host";
import { TIMEOUTS } from "@/lib/runtime/timeouts";
import { failure, messageOf } from "@/lib/runtime/tool-result";
import { createBrowserSandbox } from "@/lib/sandbox/browser/create-browser-sandbox";
import { uriSource } from "@/lib/skill/uri-source";
import type { AgentDescription } from "../agent-description";
import { createListener } from "../voice/create-listener";
import { createSpeaker } from "../voice/create-speaker";
import { createAvatarViewer } from "./avatar-viewer";
import { chooseBrain, KEYWORDS } from "./choose-brain";
import { createConversation } from "./create-conversation";
import { followLock } from "./follow-lock";
import { createLocalMemory } from "./local-memory";
import type { AgentSession, SessionEvent, SessionOptions, SkillProblem } from "./session";
import { createTranscript } from "./transcript";

export type { AgentSession, SessionEvent, SessionOptions };

export function createSession({
  host,
  onAvatar,
  memoryKey,
  preview,
  beforeCall,
  runtimeHost,
}: SessionOptions): AgentSession {
  const listeners = new Set<(event: SessionEvent) => void>();
  const emit = (event: SessionEvent) => {
    for (const listener of listeners) listener(event);
  };
  const changed = () => emit({ type: "session:changed" });

  const transcript = createTranscript(emit);
  const speaker = createSpeaker(onAvatar, emit);
  const listener = createListener(onAvatar, emit);

  async function speak(text: string, requester?: Requester): Promise<void> {
    if (!text.trim()) return;
    // Queued first, so that a refused line stays out of the transcript.
    const spoken = speaker.speak(text, requester);
    transcript.addMessage("assistant", text);
    await spoken;
  }

  let brain = KEYWORDS;
  async function model(): Promise<LanguageModel> {
    const { llm } = await brain.load();
    if (!llm) throw new Error("This agent has no language model.");
    return llm;
  }

  const services: RuntimeHost = {
    sandbox: createBrowserSandbox({ frameUrl: `${host}/sandbox` }),
    viewer: createAvatarViewer(onAvatar),
    memory: createLocalMemory(memoryKey),
    speak,
    async listen(options) {
      return transcript.addMessage("user", await listener.listen(options));
    },
    llm: {
      complete: async (prompt, options) => (await model()).complete(prompt, options),
      embed: async (text, options) => (await model()).embed(text, options),
    },
    fetch: (url, init) => fetch(url, { ...init, credentials: "omit" }),
    // Only the app's own preview sends its sign-in, which drafts need. An embedding site's cookies go nowhere.
    fetchFile: (url) => fetch(url, { credentials: location.origin === host ? "same-origin" : "omit" }),
    ...runtimeHost,
  };
  const runtime = createRuntime(services);
  runtime.on(emit);

  let description: AgentDescription | undefined;
  const lock = followLock(runtime, changed);
  const pageProblems = new Map<string, SkillProblem>();

  /** Gives failed skills another try. A call to a tool that is already here does not wait for it. */
  async function loadFor(tool?: string): Promise<void> {
    await lock.loaded;
    const retried = lock.retry();
    if (!runtime.tools.some(({ name }) => name === tool)) await retried;
  }

  async function ready(tool?: string): Promise<void> {
    await beforeCall?.();
    await loadFor(tool);
  }

  function connect(agentId = ""): void {
    const sourceAt = (uri: string) =>
      uriSource(uri, { fetch: services.fetchFile, gateways: services.gateways, timeoutMs: TIMEOUTS.ctxMs });
    brain = chooseBrain({ host, agentId, memoryKey, sourceAt, runtime, preview: preview !== undefined });
    if (brain.resumes) void talk.restore();
  }

  const session: AgentSession = {
    get description() {
      return description;
    },
    get problems() {
      const blocked = description?.blocked.map(({ name, reason }) => ({ name, error: reason })) ?? [];
      return [...blocked, ...lock.problems, ...pageProblems.values()];
    },
    get loading() {
      return lock.loading;
    },
    get skills() {
      return runtime.skills;
    },
    get tools() {
      return runtime.tools;
    },
    get conversation() {
      return talk.conversation;
    },
    get muted() {
      return speaker.muted;
    },
    set muted(muted) {
      speaker.setMuted(muted);
      changed();
    },
    memory: runtime.memory,
    update(next) {
      if (!description) connect(preview ? preview.agentId : next.id);
      description = next;
      lock.set(next.skills);
      changed();
      return lock.loaded;
    },
    async perform(tool, args) {
      try {
        await ready(tool);
      } catch (error) {
        return failure(error);
      }
      return runtime.perform(tool, args);
    },
    async say(message) {
      const text = message.trim();
      if (!text || (!text.startsWith("/") && listener.answer(text))) return "";
      await lock.loaded;
      return talk.say(text);
    },
    speak: (text) => speak(text),
    async install(uri, options) {
      try {
        const skill = await runtime.install(uri, options);
        session.dismissProblem(uri);
        return skill;
      } catch (error) {
        pageProblems.set(uri, { name: uri.split("/").findLast(Boolean) ?? uri, error: messageOf(error) });
        changed();
        throw error;
      }
    },
    uninstall: (name) => runtime.uninstall(name),
    dismissProblem(uri) {
      if (pageProblems.delete(uri)) changed();
    },
    on(added) {
      listeners.add(added);
      return () => void listeners.delete(added);
    },
    dispose() {
      listeners.clear();
      talk.forget();
      runtime.dispose();
      speaker.dispose();
      listener.dispose();
    },
  };

  const talk = createConversation({ transcript, brain: () => brain.load(), ready, loadFor, agent: session, emit });
  session.on((event) => {
    if (event.type === "brain:thinking")
      onAvatar({ type: "state", state: event.detail.thinking ? "thinking" : "idle" });
  });
  return session;
}
