import type { LockedSkill } from "@/lib/skill/lock";
import { allowsCall } from "@/lib/skill/permissions";
import type { Tool } from "@/lib/skill/tools";
import { BUILT_IN_TOOLS, type BuiltInTool } from "./built-in-tools";
import type { RuntimeTool } from "./runtime";
import type { Skill } from "./skill";

/** As much of a skill as it takes to name its tools. */
interface ToolOwner {
  key: string;
  name: string;
  bundle: { tools: readonly Tool[] };
}

/** A locked skill that has not loaded. */
export type AbsentSkill = Pick<LockedSkill, "key" | "name" | "tools">;

export type ToolEntry<Owner = Skill> =
  { name: string; skill: Owner; tool: Tool } | { name: string; skill: null; tool: BuiltInTool };

/** Model providers accept no longer name. */
const NAME_LENGTH = 64;

const BUILT_INS = BUILT_IN_TOOLS.map((tool) => ({ name: tool.name, skill: null, tool }));

const notLoaded = (skill: AbsentSkill, tool: string) =>
  new Error(`${tool} belongs to ${skill.name}, which is not loaded.`);

function freeName(isTaken: (name: string) => boolean, skill: string, tool: string): string {
  const qualified = `${skill.replace(/[^\w-]/g, "_")}__${tool}`;
  let name = tool;
  for (let attempt = 1; isTaken(name); attempt += 1) {
    const suffix = attempt > 1 ? `_${attempt}` : "";
    name = qualified.slice(0, NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}

/**
 * Every tool by the name that it is called by. Names go out in order, to absent skills too, so a later skill never
 * takes an earlier one's.
 */
export class ToolTable<Owner extends ToolOwner = Skill> {
  private readonly entries = new Map<string, ToolEntry<Owner>>();
  private readonly reserved = new Map<string, AbsentSkill>();

  constructor(skills: readonly (Owner | AbsentSkill)[]) {
    const isTaken = (name: string) => this.entries.has(name) || this.reserved.has(name);
    for (const skill of skills) {
      if ("bundle" in skill) {
        for (const tool of skill.bundle.tools) {
          const name = freeName(isTaken, skill.name, tool.name);
          this.entries.set(name, { name, skill, tool });
        }
      } else for (const tool of skill.tools) this.reserved.set(freeName(isTaken, skill.name, tool), skill);
    }
    for (const entry of BUILT_INS) if (!isTaken(entry.name)) this.entries.set(entry.name, entry);
  }

  /** For the model and the page, to whom a skill may stand in for a built-in tool. */
  find(name: string): ToolEntry<Owner> | undefined {
    return this.entries.get(name);
  }

  /** Why nothing was found under this name. */
  whyMissing(name: string): Error {
    const absent = this.reserved.get(name);
    return absent ? notLoaded(absent, name) : new Error(`This agent has no tool called ${name}.`);
  }

  /** For `ctx.call`: a built-in tool, then the caller's own, then a dependency's, and only then a stranger's. */
  findFor(caller: Skill, name: string): ToolEntry<Owner> | undefined {
    const builtIn = BUILT_INS.find((each) => each.name === name);
    if (builtIn) return builtIn;
    const declared = [...this.entries.values()].filter(({ tool }) => tool.name === name);
    const near = [caller.key, ...caller.dependencies];
    for (const key of near) {
      const found = declared.find(({ skill }) => skill?.key === key);
      if (found) return found;
      const absent = [...this.reserved.values()].find((skill) => skill.key === key && skill.tools.includes(name));
      if (absent) throw notLoaded(absent, name);
    }
    const entry = this.entries.get(name);
    if (entry && (!entry.skill || near.includes(entry.skill.key))) return entry;
    // Refused whether or not the tool exists, so that a skill cannot learn what else is installed.
    if (!allowsCall(caller.permissions, name)) {
      throw new Error(`${caller.name} has no permission to call ${name}. List it under permissions.call.`);
    }
    return entry;
  }

  describe(): RuntimeTool[] {
    const entries = [...this.entries.values()];
    const declaring = new Map<string, Owner[]>();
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
