import { createRuntime } from "@/lib/runtime/create-runtime";
import { failure, messageOf } from "@/lib/runtime/tool-result";
import { createBrowserSandbox } from "@/lib/sandbox/browser/create-browser-sandbox";
import type { AgentDescription } from "../agent-description";
import { createListener } from "../voice/create-listener";
import { createSpeaker } from "../voice/create-speaker";
import { createAvatarViewer } from "./avatar-viewer";
import { createConversation } from "./create-conversation";
import { keywordBrain } from "./keyword-brain";
import { createLocalMemory } from "./local-memory";
import type { AgentSession, SessionEvent, SessionOptions, SkillProblem } from "./session";
import { createTranscript } from "./transcript";

export type { AgentSession, SessionEvent, SessionOptions };

export function createSession({
  host,
  onAvatar,
  memoryKey,
  brain,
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

  async function speak(text: string): Promise<void> {
    if (text.trim()) await speaker.speak(transcript.addMessage("assistant", text));
  }

  const runtime = createRuntime({
    sandbox: createBrowserSandbox({ frameUrl: `${host}/sandbox` }),
    viewer: createAvatarViewer(onAvatar),
    memory: createLocalMemory(memoryKey),
    speak,
    async listen(options) {
      return transcript.addMessage("user", await listener.listen(options));
    },
    fetch: (url, init) => fetch(url, { ...init, credentials: "omit" }),
    // Only the app's own preview sends its sign-in, which drafts need. An embedding site's cookies go nowhere.
    fetchFile: (url) => fetch(url, { credentials: location.origin === host ? "same-origin" : "omit" }),
    ...runtimeHost,
  });
  runtime.on(emit);

  let description: AgentDescription | undefined;
  let lock = { json: "", loaded: Promise.resolve() };
  let loading = true;
  let lockProblems: SkillProblem[] = [];
  const pageProblems = new Map<string, SkillProblem>();

  async function loadLock(skills: AgentDescription["skills"], json: string): Promise<void> {
    loading = true;
    const { failed } = await runtime.setLock(skills);
    if (lock.json !== json) return lock.loaded;
    loading = false;
    lockProblems = failed;
    changed();
  }

  const session: AgentSession = {
    get description() {
      return description;
    },
    get problems() {
      const blocked = description?.blocked.map(({ name, reason }) => ({ name, error: reason })) ?? [];
      return [...blocked, ...lockProblems, ...pageProblems.values()];
    },
    get loading() {
      return loading;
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
      description = next;
      const json = JSON.stringify(next.skills);
      if (json !== lock.json) lock = { json, loaded: loadLock(next.skills, json) };
      changed();
      return lock.loaded;
    },
    async perform(tool, args) {
      try {
        await beforeCall?.();
      } catch (error) {
        return failure(error);
      }
      await lock.loaded;
      return runtime.perform(tool, args);
    },
    async say(message) {
      const text = message.trim();
      if (!text || (!text.startsWith("/") && listener.answer(text))) return "";
      await lock.loaded;
      return talk.say(text);
    },
    speak,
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
      talk.conversation.clear();
      runtime.dispose();
      speaker.dispose();
      listener.dispose();
    },
  };

  const talk = createConversation({ transcript, brain: brain ?? keywordBrain, agent: session, emit });
  session.on((event) => {
    if (event.type === "brain:thinking")
      onAvatar({ type: "state", state: event.detail.thinking ? "thinking" : "idle" });
  });
  return session;
}
