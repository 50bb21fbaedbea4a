import { type LookTarget, resolveHint } from "@/lib/avatar/vocabulary";
import type { InstalledSkill, Runtime } from "@/lib/runtime/runtime";
import { failure, type ToolResult } from "@/lib/runtime/tool-result";
import type { AgentManifest } from "../agent/agent-manifest";
import type { AgentDescription } from "../agent-description";
import { createShell } from "./shell";
import { type Life, startLife } from "./start-life";
import { warnOfUnsupported } from "./unsupported";

/** Changing one of these makes it another agent. */
const IDENTITY = ["src", "agent-id", "manifest", "memory", "memory-key"];
const SKILLS = ["skills", "skills-only", "skill-trust", "skill-owner", "skill-whitelist", "allow-main-thread"];
const LOOK = ["name", "width", "height", "background", "kiosk", "framing", "mode", "position", "offset"];

/** An element that is put back within this time was only being moved, and keeps its conversation. */
const MOVE_MS = 5000;

export class AgentElement extends HTMLElement {
  static observedAttributes = [...IDENTITY, ...SKILLS, ...LOOK, "eager", "voice"];

  readonly #shell = createShell(this, () => this.#restart());
  readonly #approach = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting && this.isConnected && !this.#destroyed && this.#live(),
    { rootMargin: "200px" },
  );
  #life: Life | undefined;
  #paused = false;
  #destroyed = false;
  #removal: ReturnType<typeof setTimeout> | undefined;

  connectedCallback(): void {
    clearTimeout(this.#removal);
    this.#destroyed = this.#shell.root.hidden = false;
    this.#shell.refresh();
    this.#approach.observe(this);
    warnOfUnsupported(this);
    this.#startIfEager();
  }

  disconnectedCallback(): void {
    this.#approach.disconnect();
    this.#removal = setTimeout(() => this.#end(), MOVE_MS);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#shell.refresh();
    if (this.#life && IDENTITY.includes(name)) this.#restart();
    else this.#life?.refresh();
    this.#startIfEager();
  }

  /** Waits for the script that is setting attributes to set them all. */
  #startIfEager(): void {
    queueMicrotask(() => this.hasAttribute("eager") && this.isConnected && !this.#destroyed && this.#live());
  }

  #live(): Life {
    if (this.#destroyed) throw new Error("This agent was destroyed. Add the element to the page again to restart it.");
    this.#life ??= startLife(this, this.#shell, () => this.#paused);
    return this.#life;
  }

  #end(): void {
    this.#life?.end();
    this.#life = undefined;
  }

  #restart(): void {
    this.#end();
    if (this.isConnected) this.#live();
  }

  #reflect(name: string, value: string | null): void {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }

  get skills(): readonly InstalledSkill[] {
    return this.#life?.agent?.session.skills ?? [];
  }

  set skills(list: string | null) {
    this.#reflect("skills", list);
  }

  /** What the agent remembers of this visitor, to list or clear. Null until the agent has loaded. */
  get memory(): Runtime["memory"] | null {
    return this.#life?.agent?.session.memory ?? null;
  }

  /** React and its kin assign to a property where there is one, so each that shares an attribute's name can be set. */
  set memory(mode: string | null) {
    this.#reflect("memory", mode);
  }

  /** The page's agent manifest, or else the published description. Null until it has loaded. */
  get manifest(): AgentManifest | AgentDescription | null {
    const description = this.#life?.description;
    return structuredClone(description?.manifest ?? description ?? null);
  }

  set manifest(url: string | null) {
    this.#reflect("manifest", url);
  }

  /** Never rejects. */
  async perform(tool: string, args?: unknown): Promise<ToolResult> {
    try {
      return await (await this.#live().ready()).session.perform(tool, args);
    } catch (error) {
      return failure(error);
    }
  }

  async installSkill(uri: string, options: { version?: string } = {}): Promise<InstalledSkill> {
    return (await this.#live().ready()).pageSkills.install(uri, options.version);
  }

  uninstallSkill(name: string): boolean {
    return this.#life?.agent?.pageSkills.uninstall(name) ?? false;
  }

  /** Sends a message as the visitor, and resolves to the reply. */
  async say(text: string): Promise<string> {
    return (await this.#live().ready()).session.say(String(text));
  }

  ask(text: string): Promise<string> {
    return this.say(text);
  }

  async speak(text: string): Promise<void> {
    return (await this.#live().ready()).session.speak(String(text));
  }

  clearConversation(): void {
    this.#life?.agent?.session.conversation.clear();
  }

  wave(): boolean {
    return this.play("wave");
  }

  lookAt(target: LookTarget): void {
    this.#live().command({ type: "look", target });
  }

  /** False when the character has no such animation. */
  play(name: string, { loop, fade_ms }: { loop?: boolean; fade_ms?: number } = {}): boolean {
    const hint = resolveHint(String(name));
    if (hint) this.#live().command({ type: "play", hint, loop, fadeMs: fade_ms });
    return hint !== undefined;
  }

  pause(): void {
    this.#paused = true;
    this.#life?.refresh();
  }

  resume(): void {
    this.#paused = false;
    this.#life?.refresh();
  }

  destroy(): void {
    this.#end();
    this.#destroyed = this.#shell.root.hidden = true;
  }
}
