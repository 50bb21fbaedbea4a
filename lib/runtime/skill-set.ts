import { asksMainThread } from "./main-thread";
import { AGENT_MEMORY } from "./memories";
import type { InstalledSkill, RuntimeTool } from "./runtime";
import { describeSkill, type Grant, type Services, type Skill } from "./skill";
import { type AbsentSkill, ToolTable } from "./tool-table";

/** The skills that can be called now: the locked ones in the lock's order, and then the page's. */
export class SkillSet {
  all: readonly Skill[] = [];
  table = new ToolTable<Skill>([]);
  described: readonly InstalledSkill[] = [];
  tools: readonly RuntimeTool[] = this.table.describe();
  private lock: readonly AbsentSkill[] = [];

  constructor(
    private readonly services: Services,
    private readonly onRemove: (skill: Skill) => void,
  ) {}

  /** Loads a skill's memory beforehand, so that its first call does not wait for the store. */
  async prepare(grant: Grant): Promise<Skill> {
    const { memories, host } = this.services;
    const { manifest, runsCode } = grant.bundle;
    const [memory, agentMemory] = await Promise.all([
      memories.open(grant.key),
      runsCode && grant.permissions.memory ? memories.open(AGENT_MEMORY) : undefined,
    ]);
    const config = { ...manifest.config, ...grant.config };
    const mainThread = grant.mainThread && asksMainThread(grant.bundle) && host.mainThread !== undefined;
    return { ...grant, name: manifest.name, config, mainThread, memory, agentMemory };
  }

  /** Each replaces any skill with its key. */
  add(skills: readonly Skill[]): void {
    this.replace([...this.all.filter(({ key }) => !skills.some((added) => added.key === key)), ...skills]);
    for (const { name, uri } of skills) this.services.emit("skill:loaded", { name, uri });
  }

  remove(isGone: (skill: Skill) => boolean): void {
    this.replace(this.all.filter((skill) => !isGone(skill)));
  }

  /** Orders the set by the lock, keeps its tools' names for it, and drops the locked skills that are not current. */
  setLock(lock: readonly AbsentSkill[], isCurrent: (key: string) => boolean): void {
    const naming = (skills: readonly AbsentSkill[]) =>
      JSON.stringify(skills.map(({ key, name, tools }) => [key, name, tools]));
    const renames = naming(lock) !== naming(this.lock);
    this.lock = lock;
    this.replace(
      this.all.filter(({ key, installedBy }) => installedBy === "page" || isCurrent(key)),
      renames,
    );
  }

  private replace(skills: readonly Skill[], renames = false): void {
    const locked = skills.filter(({ installedBy }) => installedBy === "lock");
    const places = [
      ...this.lock.map((entry) => locked.find(({ key }) => key === entry.key) ?? entry),
      ...skills.filter(({ installedBy }) => installedBy === "page"),
    ];
    const before = this.all;
    const after = places.filter((place) => "bundle" in place);
    if (!renames && after.length === before.length && after.every((skill, index) => skill === before[index])) return;
    this.all = after;
    this.table = new ToolTable<Skill>(places);
    this.described = after.map(describeSkill);
    this.tools = this.table.describe();
    for (const skill of before) if (!after.includes(skill)) this.onRemove(skill);
    this.services.emit("tools:changed", {});
  }
}
