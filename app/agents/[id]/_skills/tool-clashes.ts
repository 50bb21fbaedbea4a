import type { RuntimeTool } from "@/lib/runtime/runtime";
import { ToolTable } from "@/lib/runtime/tool-table";
import type { AgentView } from "@/lib/server/agents/agent-view";

/** By skill key, the tools whose name another running skill declares too, named as the runtime will name them. */
export function toolClashes({ skills, preview }: AgentView): Map<string, RuntimeTool[]> {
  const running = preview.skills.flatMap(({ key }) => skills.filter((skill) => skill.key === key));
  const table = new ToolTable(running.map(({ key, name, tools }) => ({ key, name, bundle: { tools } })));
  const clashing = table.describe().filter(({ clashesWith }) => clashesWith.length > 0);
  return new Map(running.map(({ key }) => [key, clashing.filter(({ name }) => table.find(name)?.skill?.key === key)]));
}
