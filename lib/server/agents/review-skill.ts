import { z } from "zod";
import { SkillError } from "@/lib/skill/skill-error";
import { judgeTrust } from "@/lib/skill/trust";
import type { Actor } from "../auth/actor";
import { bundleSchema, bundleView } from "../bundles/bundle-view";
import { addressSchema, idSchema, textSchema } from "../field-schemas";
import { refusalSchema, trustOf } from "./agent-trust";
import { requireAgent } from "./load-agent";
import { planSkills, type SkillSource } from "./plan-skills";

export function skillSourceWith<Extra extends z.ZodRawShape>(extra: Extra) {
  const version = textSchema(100).optional().describe("A semver range.");
  return z.union(
    [
      z.strictObject({ releaseId: idSchema, ...extra }),
      z.strictObject({ draftId: idSchema, ...extra }),
      z.strictObject({ url: textSchema(2000).trim(), version, ...extra }),
    ],
    "must name a releaseId, a draftId or a url",
  );
}

export const skillSourceSchema = skillSourceWith({});

export const reviewSchema = z.object({
  skills: z
    .array(bundleSchema.extend({ uri: z.string() }))
    .describe("What would be added: dependencies, then the skill."),
  seal: z.string().nullable().describe("Send it back to enable exactly these files."),
  refusal: refusalSchema
    .extend({ name: z.string(), signer: addressSchema.nullable() })
    .nullable()
    .describe("The first skill that the trust policy refuses. Its code was not requested."),
});
export type Review = z.output<typeof reviewSchema>;

export async function reviewSkill(actor: Actor, agentId: string, source: SkillSource): Promise<Review> {
  const agent = await requireAgent(actor, agentId, "editor");
  let refusal: Review["refusal"] = null;
  try {
    const { skills, seal } = await planSkills(actor, agent, source, ({ manifest: { name }, signer, runsCode }) => {
      const verdict = judgeTrust({ name, signer, runsCode }, trustOf(agent));
      if (!verdict) return;
      refusal ??= { ...verdict, name, signer };
      throw new SkillError("untrusted", verdict.reason);
    });
    return { skills: skills.map(({ row, uri }) => ({ ...bundleView(row), uri })), seal, refusal };
  } catch (error) {
    if (!refusal) throw error;
    return { skills: [], seal: null, refusal };
  }
}
