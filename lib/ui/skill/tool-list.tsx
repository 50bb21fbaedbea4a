import type { Tool } from "@/lib/skill/tools";
import { toolArguments } from "./tool-arguments";

export function ToolList({ tools }: { tools: Tool[] }) {
  if (tools.length === 0)
    return <p className="text-sm text-muted">This skill has no tools: it is instructions only, and runs no code.</p>;
  return (
    <ul aria-label="Tools" className="space-y-3 wrap-anywhere">
      {tools.map((tool) => (
        <li key={tool.name} className="card overflow-hidden">
          <div className="px-4 py-3.5">
            <h3 className="font-mono text-sm font-semibold">{tool.name}</h3>
            {tool.description && <p className="mt-1 text-sm/6 text-muted">{tool.description}</p>}
          </div>
          <dl className="divide-y border-t bg-page text-[13px]/5 empty:hidden">
            {toolArguments(tool.input_schema).map(({ name, type, required, description, fallback }) => (
              <div key={name} className="grid gap-x-4 gap-y-0.5 px-4 py-2.5 sm:grid-cols-[9rem_1fr]">
                <dt>
                  <code className="text-xs font-medium">{name}</code>{" "}
                  {required && <span className="text-xs text-accent">required</span>}
                </dt>
                <dd>
                  {description && <p>{description}</p>}
                  <code className="text-xs text-muted">
                    {type}
                    {fallback && ` · default ${fallback}`}
                  </code>
                </dd>
              </div>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  );
}
