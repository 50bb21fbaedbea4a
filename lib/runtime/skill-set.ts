import { asksMainThread } from "./main-thread";
import { AGENT_MEMORY } from "./memories";
import type { InstalledSkill, RuntimeTool } from "./runtime";
import { describeSkill, type Grant, type Services, type Skill } from "./skill";
import { ToolTable } from "./tool-table";

/** The skills that can be called now: the locked ones in the lock's order, and then the page's. */
export class SkillSet {
  all: readonly Skill[] = [];
  table = new ToolTable([]);
  described: readonly InstalledSkill[] = [];
  tools: readonly RuntimeTool[] = this.table.describe();
  private lockOrder: readonly string[] = [];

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

  setLockOrder(keys: readonly string[]): void {
    this.lockOrder = keys;
    this.replace(this.all);
  }

  private replace(skills: readonly Skill[]): void {
    const rank = ({ key, installedBy }: Skill) =>
      installedBy === "lock" ? this.lockOrder.indexOf(key) : this.lockOrder.length;
    const before = this.all;
    const after = skills.toSorted((a, b) => rank(a) - rank(b));
    if (after.length === before.length && after.every((skill, index) => skill === before[index])) return;
    this.all = after;
    this.table = new ToolTable(after);
    this.described = after.map(describeSkill);
    this.tools = this.table.describe();
    for (const skill of before) if (!after.includes(skill)) this.onRemove(skill);
    this.services.emit("tools:changed", {});
  }
}
