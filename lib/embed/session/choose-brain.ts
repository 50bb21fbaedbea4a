import type { ServerBrainOptions } from "../brain/create-server-brain";
import type { Brain } from "./brain";
import { keywordBrain } from "./keyword-brain";
import { createVisitorStore } from "./visitor-store";

interface ChoiceOptions extends Omit<ServerBrainOptions, "store"> {
  memoryKey: string | null;
}

export interface BrainChoice {
  /** There is a conversation to restore. */
  resumes: boolean;
  load(): Promise<Brain>;
}

export const KEYWORDS: BrainChoice = { resumes: false, load: async () => keywordBrain };

/** The server's brain for an agent that it knows, and otherwise keywords. Its code is fetched on first use. */
export function chooseBrain({ memoryKey, ...options }: ChoiceOptions): BrainChoice {
  if (!options.agentId) return KEYWORDS;
  const store = createVisitorStore(memoryKey, options.agentId);
  let brain: Brain | undefined;
  return {
    resumes: store.get("conversationId") !== undefined,
    async load() {
      const { createServerBrain } = await import("../brain/create-server-brain").catch((cause) => {
        throw new Error("The chat did not load. Check your connection, and reload the page.", { cause });
      });
      brain ??= createServerBrain({ ...options, store });
      return brain;
    },
  };
}
