import { type Character, DEFAULT_CHARACTER } from "@/lib/avatar/character";
import type { AgentDescription } from "@/lib/embed/agent-description";
import type { LockedSkill } from "@/lib/skill/lock";

/** An agent that has only the draft, so that whatever happens in the preview is the draft's doing. */
export function rehearsalAgent(draft: LockedSkill, character: Character = DEFAULT_CHARACTER): AgentDescription {
  return {
    id: draft.key,
    name: "Understudy",
    greeting: `Let's rehearse ${draft.name}. Type / to run one of its tools.`,
    character,
    trust: { policy: "owned-only", owners: [], whitelist: [] },
    skills: [draft],
    blocked: [],
  };
}
