import { z } from "zod";
import type { Trust } from "@/lib/skill/trust";
import { type LockEntry, lockedSkill, lockedSkillSchema } from "../bundles/lock-entry";
import { refusalOf } from "./agent-lock";
import { trustSchema } from "./agent-trust";
import { characterSchema, type Profile } from "./profile";

export const descriptionSchema = z.object({
  id: z.string(),
  name: z.string(),
  greeting: z.string(),
  character: characterSchema,
  trust: trustSchema,
  skills: z.array(lockedSkillSchema),
  blocked: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type Description = z.output<typeof descriptionSchema>;

/** An agent as a page gets it. The persona stays on the server, and so does the lock of a skill that is refused. */
export function describeAgent(id: string, profile: Profile, lock: LockEntry[], trust: Trust): Description {
  const { name, greeting, character } = profile;
  const description: Description = { id, name, greeting, character, trust, skills: [], blocked: [] };
  for (const entry of lock) {
    const refusal = refusalOf(entry, trust);
    if (refusal) description.blocked.push({ name: entry.name, reason: refusal.reason });
    else description.skills.push(lockedSkill(entry));
  }
  return description;
}
