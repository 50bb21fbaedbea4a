import { useState } from "react";
import { unwrap } from "@/lib/api/client";
import type { BrainView } from "@/lib/server/brain/edit-settings";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { useAnswer } from "./use-answer";

export type BrainChanges = Partial<Omit<BrainView, "model">>;

const read = (param: { agentId: string }): Promise<BrainView> => unwrap(agentApi.brain.$get({ param }));

/** An agent's model, limits and origins. A change shows at once, and is taken back if the server refuses it. */
export function useBrain(agentId: string, initial: BrainView) {
  const { answer, send, busy } = useAnswer(agentId, initial, read);
  const [waiting, setWaiting] = useState<BrainChanges[]>([]);

  function changeBrain(json: BrainChanges) {
    setWaiting((before) => [...before, json]);
    return send((param) => unwrap(agentApi.brain.$patch({ param, json }))).finally(() =>
      setWaiting((before) => before.filter((other) => other !== json)),
    );
  }

  const brain: BrainView = Object.assign({}, answer, ...waiting);
  return { brain, changeBrain, savingBrain: busy };
}
