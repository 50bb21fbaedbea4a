import type { Character } from "@/lib/avatar/character";
import type { LockedSkill } from "@/lib/skill/lock";
import type { Trust } from "@/lib/skill/trust";

/** All that a page needs to run an agent, and nothing that a visitor may not see. */
export interface AgentDescription {
  id: string;
  name: string;
  greeting: string;
  character: Character;
  /** Judges the skills that the page installs. The server has already judged the locked ones. */
  trust: Trust;
  skills: LockedSkill[];
  /** Locked skills that the agent's trust policy no longer admits. */
  blocked: { name: string; reason: string }[];
}
