import { ChevronRight, CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { Transcript } from "@/lib/server/conversations/owner-conversations";
import { formatNumber } from "@/lib/ui/kit/wording";

type Call = Transcript["messages"][number]["calls"][number];

const RUNNERS = {
  browser: "The agent ran it in the visitor's browser, which reported this result.",
  visitor: "The visitor ran it, and their browser reported this result.",
  server: "The agent ran it on the server.",
};

function Status({ result }: Pick<Call, "result">) {
  if (!result) return <CircleDashed aria-label="No result" className="text-muted" />;
  return result.ok ? (
    <CircleCheck aria-label="Succeeded" className="text-good" />
  ) : (
    <CircleX aria-label="Failed" className="text-bad" />
  );
}

function Value({ name, value }: { name: string; value: unknown }) {
  return (
    <figure aria-label={name} className="min-w-0">
      <figcaption className="text-muted">{name}</figcaption>
      <pre className="max-h-80 overflow-y-auto whitespace-pre-wrap wrap-anywhere">{JSON.stringify(value, null, 2)}</pre>
    </figure>
  );
}

export function StoredCall({ call: { tool, skill, runner, args, result, durationMs } }: { call: Call }) {
  return (
    <details open={result?.ok === false} className="group overflow-hidden rounded-xl border text-xs/5">
      <summary className="flex list-none items-center gap-2 px-3 py-2.5 font-mono -outline-offset-2 hover:bg-sunken [&>svg]:size-3.5 [&>svg]:shrink-0">
        <ChevronRight className="text-muted group-open:rotate-90" />
        <Status result={result} />
        <span className="truncate font-semibold">{tool}</span>
        <span className="truncate text-muted">{skill}</span>
        {durationMs !== null && (
          <span className="ml-auto whitespace-nowrap text-muted tabular-nums">{formatNumber(durationMs)} ms</span>
        )}
      </summary>
      <div className="grid grid-cols-1 gap-3 border-t bg-page p-3 sm:grid-cols-2">
        <Value name="Arguments" value={args} />
        {result && <Value name="Result" value={result} />}
        <p className="text-muted sm:col-span-2">{result ? RUNNERS[runner] : "No result has come back."}</p>
      </div>
    </details>
  );
}
