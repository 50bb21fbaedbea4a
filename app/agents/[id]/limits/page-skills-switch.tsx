"use client";

import { Checkbox } from "@/lib/ui/kit/checkbox";
import { showError } from "@/lib/ui/kit/show-error";
import { useBuilder } from "../builder-context";

export function PageSkillsSwitch() {
  const { brain, changeBrain } = useBuilder();
  return (
    <Checkbox
      checked={brain.pageSkillsUseModel}
      onChange={(pageSkillsUseModel) => changeBrain({ pageSkillsUseModel }).catch(showError)}
    >
      <span className="block font-medium">Let unsigned and untrusted ones use the language model</span>
      <span className="text-muted">Any visitor could then send it prompts of their own, within the limits above.</span>
    </Checkbox>
  );
}
