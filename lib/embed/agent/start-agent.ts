/** The entry of the chunk that makes an element an agent: its session, its skills and its chat. */
import { type Character, DEFAULT_CHARACTER } from "@/lib/avatar/character";
import { asksMainThread } from "@/lib/runtime/main-thread";
import { defineChatPanel } from "../chat/define-chat-panel";
import { type PageDescription, readSource } from "../element/agent-source";
import type { startDrawing } from "../element/drawing";
import type { Shell } from "../element/shell";
import { createSession } from "../session/create-session";
import { isPublic } from "../session/public-events";
import type { AgentManifest } from "./agent-manifest";
import { createMainThread } from "./main-thread";
import { createPageSkills } from "./page-skills";
import { readGateways } from "./read-gateways";

interface AgentOptions {
  element: HTMLElement;
  shell: Pick<Shell, "body" | "caption">;
  host: string;
  emit(type: string, detail?: unknown): void;
  drawing: Pick<ReturnType<typeof startDrawing>, "command" | "drawWith">;
  manifest: AgentManifest | undefined;
  /** Rechecks the description if it is old, and rejects when the agent is gone. */
  fresh(): Promise<unknown>;
}

export type Agent = ReturnType<typeof startAgent>;

const STAYS_SANDBOXED =
  "asks for the main thread, but runs sandboxed. It needs a trusted signer under owned-only or whitelist, a site other " +
  "than Troupe's own, and an owner's grant or, when the page installs it, the allow-main-thread attribute.";
const SILENT = ["off", "none", "false"];

export function startAgent({ element, shell, host, emit, drawing, manifest, fresh }: AgentOptions) {
  const read = (name: string) => element.getAttribute(name);
  const { agentId, manifestUrl } = readSource(element);
  const manifestKey = manifestUrl && new URL(manifestUrl, document.baseURI).href;
  const forgets = (read("memory") ?? manifest?.memory?.mode) === "none";
  const mainThread = createMainThread({
    character: (): Character => session.description?.character ?? DEFAULT_CHARACTER,
    drawWith: drawing.drawWith,
  });
  const session = createSession({
    host,
    onAvatar: drawing.command,
    memoryKey: forgets ? null : read("memory-key") || agentId || manifestKey || read("name") || "page",
    // Troupe's own origin holds people's sign-ins. Unlike `location`, `origin` is right in a frame that inherits it.
    runtimeHost: { gateways: readGateways(), mainThread: window.origin === host ? undefined : mainThread },
    async beforeCall() {
      await fresh();
      await work;
    },
  });
  const skillFailed = (error: unknown) => emit("agent:error", { phase: "skills", error });
  const pageSkills = createPageSkills(element, session, manifest?.skills ?? [], skillFailed);
  const reported = new Set<string>();
  let work = Promise.resolve();
  let announced = false;
  let disposed = false;
  let voice: string | null = null;

  session.on((event) => {
    if (event.type === "tools:changed") mainThread.setNeeded(session.skills.some((skill) => skill.mainThread));
    if (event.type === "skill:loaded") {
      const skill = session.skills.find(({ uri }) => uri === event.detail.uri);
      if (skill && asksMainThread(skill) && !skill.mainThread) console.info(`${skill.name} ${STAYS_SANDBOXED}`);
    }
    if (event.type === "voice:caption") shell.caption.textContent = event.detail.text;
    else if (event.type === "skill:failed") skillFailed(new Error(`${event.detail.name}: ${event.detail.error}`));
    else if (isPublic(event)) emit(event.type, event.detail);
  });

  defineChatPanel();
  const chat = document.createElement("troupe-chat");

  async function load(description: PageDescription, locked: Promise<void>): Promise<void> {
    await locked;
    if (disposed) return;
    for (const { name, reason } of description.blocked) {
      if (!reported.has(name)) skillFailed(new Error(`${name}: ${reason}`));
      reported.add(name);
    }
    await pageSkills.reconcile();
    if (announced) return;
    announced = true;
    emit("agent:load-progress", { phase: "skills", pct: 1 });
    emit("agent:ready", { agent: element, manifest: manifest ?? description });
  }

  return {
    session,
    pageSkills,
    /** Resolves once every update so far has been applied. */
    settled: () => work,
    /** Follows the description and the element's attributes. With no description, the lock's skills end. */
    update(published: PageDescription | undefined): void {
      const known = published ?? session.description;
      if (!known) return;
      const description = {
        ...known,
        name: read("name") || known.name,
        ...(!published || element.hasAttribute("skills-only") ? { skills: [], blocked: [] } : {}),
      };
      if (read("voice") !== voice) session.muted = SILENT.includes(read("voice") ?? "");
      voice = read("voice");
      const locked = session.update(description);
      work = work.then(() => load(description, locked)).catch(skillFailed);
      chat.session = session;
      if (!chat.parentNode) shell.body.append(chat);
    },
    dispose(): void {
      disposed = true;
      session.dispose();
      mainThread.setNeeded(false);
    },
  };
}
