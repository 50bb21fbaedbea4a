"use client";

import { useState } from "react";
import { toast } from "sonner";
import { unwrap } from "@/lib/api/client";
import type { AgentSkillView } from "@/lib/server/agents/agent-view";
import { showError } from "@/lib/ui/kit/show-error";
import { agentApi } from "@/lib/ui/skill/agent-api";
import { ReviewDialog } from "@/lib/ui/skill/review-dialog";
import { useBuilder } from "../builder-context";
import { restoreSkill, sourceOf } from "./restore-skill";
import { SkillRow } from "./skill-row";
import { toolClashes } from "./tool-clashes";

export function AgentSkills() {
  const { agent, send } = useBuilder();
  const [reviewing, review] = useState<AgentSkillView>();
  const clashes = toolClashes(agent);

  async function remove(skill: AgentSkillView) {
    await send((param) => unwrap(agentApi.skills[":skillId"].$delete({ param: { ...param, skillId: skill.id } })));
    const undo = () =>
      send(async (param) => {
        const restored = await restoreSkill(skill, agent);
        if (restored) return restored;
        toast(`${skill.name} cannot come back as it was, so it needs a new review.`);
        review(skill);
        return unwrap(agentApi.$get({ param }));
      }).catch(showError);
    toast(`Removed ${skill.name}`, { duration: 10_000, action: { label: "Undo", onClick: undo } });
  }

  return (
    <>
      {agent.skills.length === 0 ? (
        <p className="rounded-2xl border border-dashed border-line-strong p-6 text-center text-sm text-muted">
          No skills yet. Add some from the marketplace or by URL, or bring your own in the studio.
        </p>
      ) : (
        <ul aria-label="Enabled skills" className="card divide-y">
          {agent.skills.map((skill) => (
            <SkillRow
              key={skill.id}
              skill={skill}
              clashes={clashes.get(skill.key) ?? []}
              onReview={() => review(skill)}
              onRemove={() => remove(skill)}
            />
          ))}
        </ul>
      )}
      {reviewing && (
        <ReviewDialog agent={agent} source={sourceOf(reviewing)} send={send} onClose={() => review(undefined)} />
      )}
    </>
  );
}
