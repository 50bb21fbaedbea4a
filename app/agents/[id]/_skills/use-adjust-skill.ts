import { useMutation } from "@tanstack/react-query";
import { unwrap } from "@/lib/api/client";
import type { AgentSkillView } from "@/lib/server/agents/agent-view";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { useBuilder } from "../builder-context";

type Changes = Partial<Pick<AgentSkillView, "permissions" | "config" | "mainThread">>;

export function useAdjustSkill(skillId: string, onSuccess: () => void) {
  const { send } = useBuilder();
  return useMutation({
    mutationFn: (json: Changes) =>
      send((param) => unwrap(agentApi.skills[":skillId"].$patch({ param: { ...param, skillId }, json }))),
    onSuccess,
  });
}
