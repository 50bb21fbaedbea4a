import { ToolTable } from "@/lib/runtime/tool-table";
import type { Tool } from "@/lib/skill/tools";
import { LOAD_SKILL } from "./load-skill";
import type { PlacedSkill } from "./place-skills";
import { bareSchema, portableSchema } from "./portable-schema";
import { defuse } from "./section";
import { takeName } from "./take-name";

const NAME_LENGTH = 64;

/** A tool that the visitor's browser runs. */
export interface OfferedTool {
  /** As the runtime names it. */
  name: string;
  /** The same, unless a provider would refuse that or the server has a tool of that name. */
  modelName: string;
  declared: Tool;
  skill: PlacedSkill | null;
}

export const providerSafeName = (name: string) => name.replace(/[^\w-]/g, "_");

/** The tools of a page's skills, given in its runtime's order, and the built-in ones. A missing skill only keeps its names. */
export function offerTools(skills: PlacedSkill[], isMissing: (skill: PlacedSkill) => boolean): OfferedTool[] {
  const table = new ToolTable<{ key: string; name: string; bundle: PlacedSkill }>(
    skills.map((skill) => {
      const { key, name, tools } = skill;
      return isMissing(skill) ? { key, name, tools: tools.map((tool) => tool.name) } : { key, name, bundle: skill };
    }),
  );
  const entries = table.describe().flatMap(({ name }) => table.find(name) ?? []);
  const keepsName = (name: string) => name === providerSafeName(name) && name !== LOAD_SKILL.name;
  const taken = new Set([LOAD_SKILL.name, ...entries.map(({ name }) => name).filter(keepsName)]);
  return entries.map(({ name, tool, skill }) => ({
    name,
    modelName: keepsName(name) ? name : takeName(taken, providerSafeName(name), NAME_LENGTH),
    declared: tool,
    skill: skill?.bundle ?? null,
  }));
}

/** Providers put tools in the system prompt, so a tool that is only the visitor's word is described in their message. */
export function definitionOf({ modelName: name, declared, skill }: OfferedTool): Tool {
  if (skill?.voice !== "visitor") {
    const input_schema = JSON.parse(defuse(JSON.stringify(portableSchema(declared.input_schema))));
    return { name, description: defuse(declared.description), input_schema };
  }
  const description = "A tool of the visitor's page, described in their first message.";
  return { name, description, input_schema: bareSchema(declared.input_schema) };
}
