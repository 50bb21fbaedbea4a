import type { UsageView } from "@/lib/server/usage/read-usage";
import { formatNumber } from "@/lib/ui/kit/wording";
import { totalUsage } from "./total-usage";

const COLUMNS: Record<string, (total: ReturnType<typeof totalUsage>) => string> = {
  "Tool calls": ({ toolCalls }) => formatNumber(toolCalls),
  Failed: ({ toolFailures }) => formatNumber(toolFailures),
  "Mean time": ({ toolCalls, toolMs }) => (toolMs > 0 ? `${formatNumber(toolMs / toolCalls)} ms` : "–"),
  "Model calls": ({ modelCalls }) => formatNumber(modelCalls),
  "Tokens in": ({ inputTokens }) => formatNumber(inputTokens),
  "Tokens out": ({ outputTokens }) => formatNumber(outputTokens),
};

export function SkillTable({ items }: { items: UsageView["items"] }) {
  const rows = [...new Map(items.map(({ skillKey, name }) => [skillKey, name]))]
    .map(([key, name]) => ({ key, name, total: totalUsage(items.filter(({ skillKey }) => skillKey === key)) }))
    .sort((a, b) => b.total.tokens - a.total.tokens || b.total.toolCalls - a.total.toolCalls);
  return (
    <div className="card overflow-x-auto">
      <table
        aria-label="Usage by skill"
        className="w-full text-right text-[13px] tabular-nums [&_tr>*]:px-4 [&_tr>*]:py-2.5"
      >
        <thead className="whitespace-nowrap text-muted">
          <tr className="*:font-normal">
            <th className="text-left">Skill</th>
            {Object.keys(COLUMNS).map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, total }) => (
            <tr key={key} className="border-t">
              <th scope="row" className="min-w-40 text-left font-medium">
                {name}
              </th>
              {Object.entries(COLUMNS).map(([column, show]) => (
                <td key={column}>{show(total)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
