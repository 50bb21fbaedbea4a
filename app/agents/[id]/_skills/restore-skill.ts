import { unwrap } from "@/lib/api/client";
import type { AgentSkillView, AgentView } from "@/lib/server/agents/agent-view";
import type { SkillSource } from "@/lib/server/agents/plan-skills";
import { allowsMainThread } from "@/lib/skill/trust";
import { agentApi } from "@/lib/ui/skill/agent-api";

export function sourceOf({ draftId, releaseId, origin }: AgentSkillView): SkillSource {
  if (draftId) return { draftId };
  return releaseId ? { releaseId } : { url: origin ?? "" };
}

/**
 * Brings back a removed skill and its dependencies with the grants and settings that they had in `before`.
 * Gives null, having changed nothing, when that would now take other files or is refused, and so needs a review.
 */
export async function restoreSkill(removed: AgentSkillView, before: AgentView): Promise<AgentView | null> {
  const [param, source] = [{ agentId: before.id }, sourceOf(removed)];
  const { skills, seal } = await unwrap(agentApi["skill-review"].$post({ param, json: source }));
  const earlier = skills.flatMap(({ digest }) => before.skills.find((skill) => skill.digest === digest) ?? []);
  if (!seal || earlier.length < skills.length) return null;

  let agent = await unwrap(agentApi.skills.$post({ param, json: { ...source, seal } }));
  for (const { key, permissions, config, mainThread, signer } of earlier) {
    const skillId = agent.skills.find((skill) => skill.key === key)?.id;
    if (!skillId) continue;
    const json = { permissions, config, mainThread: mainThread && allowsMainThread(agent.trust, signer) };
    agent = await unwrap(agentApi.skills[":skillId"].$patch({ param: { ...param, skillId }, json }));
  }
  return agent;
}
