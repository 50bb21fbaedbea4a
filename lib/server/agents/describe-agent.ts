import { z } from "zod";
import { allowsMainThread, type Trust } from "@/lib/skill/trust";
import { type LockEntry, lockedSkill, lockedSkillSchema } from "../bundles/lock-entry";
import { refusalOf } from "./agent-lock";
import { trustSchema } from "./agent-trust";
import { dependentsOf } from "./dependencies";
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
  const refused = new Map(
    lock.flatMap((entry) => {
      const refusal = refusalOf(entry, trust);
      return refusal ? [[entry.key, { name: entry.name, reason: refusal.reason }] as const] : [];
    }),
  );
  // A Map's iterator also visits what is added on the way, so this reaches dependents at any depth.
  for (const [key, needed] of refused) {
    for (const dependent of dependentsOf({ key }, lock).filter((entry) => !refused.has(entry.key))) {
      refused.set(dependent.key, {
        name: dependent.name,
        reason: `${dependent.name} needs ${needed.name}, which is blocked.`,
      });
    }
  }
  const skills = lock
    .filter(({ key }) => !refused.has(key))
    .map((entry) => lockedSkill({ ...entry, mainThread: entry.mainThread && allowsMainThread(trust, entry.signer) }));
  return { id, name, greeting, character, trust, skills, blocked: [...refused.values()] };
}
