import { allowsCall } from "@/lib/skill/permissions";
import type { Tool } from "@/lib/skill/tools";
import { BUILT_IN_TOOLS, type BuiltInTool } from "./built-in-tools";
import type { RuntimeTool } from "./runtime";
import type { Skill } from "./skill";

export type ToolEntry = { name: string; skill: Skill; tool: Tool } | { name: string; skill: null; tool: BuiltInTool };

/** Model providers accept no longer name. */
const NAME_LENGTH = 64;

const BUILT_INS = BUILT_IN_TOOLS.map((tool): ToolEntry => ({ name: tool.name, skill: null, tool }));

function freeName(taken: ReadonlyMap<string, unknown>, skill: string, tool: string): string {
  const qualified = `${skill.replace(/[^\w-]/g, "_")}__${tool}`;
  let name = tool;
  for (let attempt = 1; taken.has(name); attempt += 1) {
    const suffix = attempt > 1 ? `_${attempt}` : "";
    name = qualified.slice(0, NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}

/** Every tool by the name that it is called by. Names go out in order, so a later skill never takes an earlier one's. */
export class ToolTable {
  private readonly entries = new Map<string, ToolEntry>();

  constructor(skills: readonly Skill[]) {
    for (const skill of skills) {
      for (const tool of skill.bundle.tools) {
        const name = freeName(this.entries, skill.name, tool.name);
        this.entries.set(name, { name, skill, tool });
      }
    }
    for (const entry of BUILT_INS) if (!this.entries.has(entry.name)) this.entries.set(entry.name, entry);
  }

  /** For the model and the page, to whom a skill may stand in for a built-in tool. */
  find(name: string): ToolEntry | undefined {
    return this.entries.get(name);
  }

  /** For `ctx.call`: a built-in tool, then the caller's own, then a dependency's, and only then a stranger's. */
  findFor(caller: Skill, name: string): ToolEntry | undefined {
    const declared = [...this.entries.values()].filter(({ tool }) => tool.name === name);
    const near = [caller.key, ...caller.dependencies];
    const entry =
      BUILT_INS.find((builtIn) => builtIn.name === name) ??
      near.flatMap((key) => declared.filter(({ skill }) => skill?.key === key))[0] ??
      this.entries.get(name);
    if (entry && (!entry.skill || near.includes(entry.skill.key))) return entry;
    // Refused whether or not the tool exists, so that a skill cannot learn what else is installed.
    if (!allowsCall(caller.permissions, name)) {
      throw new Error(`${caller.name} has no permission to call ${name}. List it under permissions.call.`);
    }
    return entry;
  }

  describe(): RuntimeTool[] {
    const entries = [...this.entries.values()];
    const declaring = new Map<string, Skill[]>();
    for (const { skill, tool } of entries) {
      if (skill) declaring.set(tool.name, [...(declaring.get(tool.name) ?? []), skill]);
    }
    return entries.map(({ name, skill, tool }) => ({
      name,
      declaredName: tool.name,
      description: tool.description,
      input_schema: tool.input_schema,
      skill: skill?.name ?? null,
      skillKey: skill?.key ?? null,
      builtIn: !skill,
      clashesWith: (declaring.get(tool.name) ?? []).filter((other) => other !== skill).map((other) => other.name),
    }));
  }
}
