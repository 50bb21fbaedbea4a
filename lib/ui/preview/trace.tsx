import { ChevronRight, CircleCheck, CircleX, LoaderCircle } from "lucide-react";
import { count } from "../kit/wording";
import type { TracedCall } from "./trace-log";

const SHOWN_CHARACTERS = 600;

function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? "undefined";
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

function Duration({ ms }: { ms: number }) {
  return <span className="ml-auto pl-2 whitespace-nowrap text-muted tabular-nums">{Math.round(ms)} ms</span>;
}

function Step({ step }: { step: TracedCall["steps"][number] }) {
  if (step.kind === "console") {
    return (
      <li className={step.level === "error" ? "text-bad" : "text-muted"}>
        console.{step.level} {step.text.slice(0, SHOWN_CHARACTERS)}
      </li>
    );
  }
  return (
    <li className="flex">
      <span className="min-w-0">
        <span className="text-accent">ctx.{step.method}</span>({step.args.map(brief).join(", ")})
        {!step.outcome.ok && <span className="block text-bad">{step.outcome.error}</span>}
      </span>
      <Duration ms={step.durationMs} />
    </li>
  );
}

function Status({ end }: Pick<TracedCall, "end">) {
  if (!end) return <LoaderCircle aria-label="Running" className="animate-spin text-accent" />;
  return end.result.ok ? (
    <CircleCheck aria-label="Succeeded" className="text-good" />
  ) : (
    <CircleX aria-label="Failed" className="text-bad" />
  );
}

function Call({ call: { tool, skill, args, steps, omitted, end } }: { call: TracedCall }) {
  return (
    <details open className="group">
      <summary className="flex list-none items-center gap-2 px-4 py-2.5 -outline-offset-2 hover:bg-sunken [&>svg]:size-3.5 [&>svg]:shrink-0">
        <ChevronRight className="text-muted group-open:rotate-90" />
        <Status end={end} />
        <span className="truncate font-semibold">{tool}</span>
        <span className="truncate text-muted">{skill}</span>
        {end && <Duration ms={end.durationMs} />}
      </summary>
      <ol className="mr-4 mb-3 ml-[1.4rem] space-y-1 border-l pl-4 wrap-anywhere">
        <li>
          <span className="text-muted">arguments</span> {brief(args)}
        </li>
        {steps.map((step) => (
          <Step key={step.key} step={step} />
        ))}
        {omitted > 0 && <li className="text-muted">and {count(omitted, "more step")}</li>}
        {end && (
          <li className={end.result.ok ? undefined : "text-bad"}>
            <span className="text-muted">result</span> {end.result.ok ? brief(end.result) : end.result.error}
          </li>
        )}
      </ol>
    </details>
  );
}

export function Trace({ calls }: { calls: TracedCall[] }) {
  if (calls.length === 0) {
    return (
      <p className="grid h-full place-content-center px-6 py-4 text-center text-[13px]/5 text-balance text-muted">
        Type / in the chat and run a tool. Everything that it does shows here.
      </p>
    );
  }
  return (
    <ol aria-label="Tool calls" className="divide-y font-mono text-xs/5">
      {calls.map((call) => (
        <li key={call.id}>
          <Call call={call} />
        </li>
      ))}
    </ol>
  );
}
