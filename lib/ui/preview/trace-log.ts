import type { RuntimeEvents, TraceStep } from "@/lib/runtime/events";

type Step<Kind> = Extract<TraceStep, { kind: Kind }>;

export interface TracedCall {
  id: number;
  tool: string;
  skill: string | null;
  args: unknown;
  steps: (Step<"ctx" | "console"> & { key: number })[];
  /** Steps past the limit, which are counted but not kept. */
  omitted: number;
  end?: Step<"end">;
}

const MAX_CALLS = 50;
const MAX_STEPS = 200;

/** Folds one trace event into the calls, newest first. Bounded, because a skill can log in a loop. */
export function addTrace(calls: TracedCall[], event: RuntimeEvents["trace"]): TracedCall[] {
  if (event.kind === "start") {
    const { callId: id, tool, skill, args } = event;
    return [{ id, tool, skill, args, steps: [], omitted: 0 }, ...calls].slice(0, MAX_CALLS);
  }
  return calls.map((call) => {
    if (call.id !== event.callId) return call;
    if (event.kind === "args") return { ...call, args: event.args };
    if (event.kind === "end") return { ...call, end: event };
    if (call.steps.length >= MAX_STEPS) return { ...call, omitted: call.omitted + 1 };
    return { ...call, steps: [...call.steps, { ...event, key: call.steps.length }] };
  });
}
