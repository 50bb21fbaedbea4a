"use client";

import { Pin } from "lucide-react";
import type { PromptView } from "@/lib/server/brain/inspect-prompt";
import { Badge } from "@/lib/ui/kit/badge";
import { Button } from "@/lib/ui/kit/button";
import { Meter } from "@/lib/ui/kit/meter";
import { showError } from "@/lib/ui/kit/show-error";
import { formatNumber } from "@/lib/ui/kit/wording";
import { SkillMark } from "@/lib/ui/skill/skill-mark";
import { useBuilder } from "../builder-context";

const PLACEMENTS = {
  always: { tone: "accent", text: "Always in" },
  pinned: { tone: "accent", text: "Pinned" },
  budget: { tone: "good", text: "In the prompt" },
  "on-demand": { tone: "neutral", text: "On demand" },
} as const;

function SkillCost({ skill }: { skill: PromptView["skills"][number] }) {
  const { name, placement, promptTokens, toolTokens, instructionTokens } = skill;
  const { brain, changeBrain } = useBuilder();
  const others = brain.pinnedSkills.filter((other) => other !== name);
  const pinned = brain.pinnedSkills.includes(name);
  return (
    <li aria-label={name} className="flex items-center gap-3 p-3.5">
      <SkillMark name={name} />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <span className="truncate text-sm font-semibold">{name}</span>
          <Badge tone={PLACEMENTS[placement].tone}>{PLACEMENTS[placement].text}</Badge>
        </div>
        <p className="mt-0.5 text-[13px]/5 text-muted tabular-nums">
          {formatNumber(promptTokens)} tokens
          {toolTokens > 0 && `, ${formatNumber(toolTokens)} for its tools`}
          {placement === "on-demand" && `, ${formatNumber(instructionTokens)} once loaded`}
        </p>
      </div>
      {placement !== "always" && (
        <Button
          variant="ghost"
          size="icon"
          aria-label={`Pin ${name}`}
          aria-pressed={pinned}
          title={pinned ? "Unpin" : "Keep in the prompt"}
          onClick={() => changeBrain({ pinnedSkills: pinned ? others : [...others, name] }).catch(showError)}
        >
          <Pin className={pinned ? "fill-current text-accent" : undefined} />
        </Button>
      )}
    </li>
  );
}

export function SkillCosts({ skills, budget }: { skills: PromptView["skills"]; budget: number }) {
  const included = skills.filter(({ placement }) => placement !== "on-demand");
  const used = included.reduce((sum, { instructionTokens }) => sum + instructionTokens, 0);
  return (
    <div className="card divide-y">
      <div className="space-y-2 p-3.5">
        <p className="flex justify-between gap-3 text-[13px]">
          <span className="font-medium">Instructions</span>
          <span className="text-muted tabular-nums">
            About {formatNumber(used)} of {formatNumber(budget)} tokens
          </span>
        </p>
        <Meter used={used} limit={budget} />
      </div>
      {skills.length === 0 ? (
        <p className="p-6 text-center text-sm text-muted">No skill is running on this agent.</p>
      ) : (
        <ul aria-label="Token costs" className="divide-y">
          {skills.map((skill) => (
            <SkillCost key={skill.key} skill={skill} />
          ))}
        </ul>
      )}
    </div>
  );
}
