import type { RuntimeTool } from "@/lib/runtime/runtime";

/** What to suggest to a visitor: the skills' tools, or built-in ones when the agent has nothing else. */
export function offeredTools(tools: readonly RuntimeTool[]): RuntimeTool[] {
  const own = tools.filter((tool) => !tool.builtIn);
  return own.length > 0 ? own : [...tools];
}
