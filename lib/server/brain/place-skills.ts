import type { BrainSkill } from "./brain-skill";
import type { BrainSettings } from "./settings";
import { takeName } from "./take-name";

export const PLACEMENTS = ["always", "pinned", "budget", "on-demand"] as const;

export interface PlacedSkill extends BrainSkill {
  /** Its name towards the model, which no other skill has. */
  handle: string;
  placement: (typeof PLACEMENTS)[number];
}

/**
 * Decides whose instructions the model always reads. What must be there is, even past the budget, and the others
 * share what is left, in order. The lock is placed first and alone, so nothing that a page sends can move its skills.
 */
export function placeSkills(
  locked: BrainSkill[],
  installed: BrainSkill[],
  { promptBudget, pinnedSkills }: Pick<BrainSettings, "promptBudget" | "pinnedSkills">,
): PlacedSkill[] {
  const handles = new Set<string>();
  const place = (skills: BrainSkill[], pins: string[]) => {
    const fixed = (skill: BrainSkill) => (skill.alwaysInPrompt ? "always" : pins.includes(skill.name) && "pinned");
    let room = skills.filter(fixed).reduce((left, { tokens }) => left - tokens, promptBudget);
    return skills.map((skill): PlacedSkill => {
      const placement = fixed(skill) || (skill.tokens <= room ? "budget" : "on-demand");
      if (placement === "budget") room -= skill.tokens;
      return { ...skill, placement, handle: takeName(handles, skill.name) };
    });
  };
  return [...place(locked, pinnedSkills), ...place(installed, [])];
}
