import { createContext, use } from "react";
import type { useAgent } from "./use-agent";
import type { useBrain } from "./use-brain";

type Builder = ReturnType<typeof useAgent> & ReturnType<typeof useBrain> & { origin: string };

export const BuilderContext = createContext<Builder | null>(null);

/** The agent that all of the builder's tabs work on. */
export function useBuilder(): Builder {
  const builder = use(BuilderContext);
  if (!builder) throw new Error("useBuilder works only under /agents/[id].");
  return builder;
}
