import { z } from "zod";
import { MEMORY_LENGTH, type PageSkill, type PageState } from "@/lib/runtime/turn-protocol";
import { type BundleHead, INSTRUCTIONS, MANIFEST, SIGNATURE, TOOLS } from "@/lib/skill/bundle";
import { LIMITS } from "@/lib/skill/limits";
import { openBundle } from "@/lib/skill/open-bundle";
import { type Trust, trustsSigner } from "@/lib/skill/trust";
import { isShownError } from "../app-error";
import { textSchema } from "../field-schemas";
import { estimateTokens } from "../usage/estimate-tokens";
import { PAGE_SKILLS } from "../usage/record-usage";
import { type BrainSkill, isAlwaysInPrompt, textOfSkill } from "./brain-skill";

const MAX_PAGE_SKILLS = 50;
/** Summaries, tools and the instructions that are always shown are in every request, at the owner's cost. */
const MAX_DESCRIBED_LENGTH = 64 * 1024;

const description = z.string().max(LIMITS.descriptionLength);

export const pageSkillSchema = z.object({
  name: textSchema(214).min(1),
  description,
  instructions: z.string().max(LIMITS.instructionsBytes),
  tools: z.array(
    z.object({ name: z.string().regex(/^[\w$-]{1,64}$/), description, input_schema: z.record(z.string(), z.any()) }),
  ),
  triggers: z.array(z.string().max(500)).max(100).optional(),
  alwaysInPrompt: z.boolean().optional(),
  proof: z.object({ manifest: z.string(), signature: z.string(), tools: z.string().optional() }).optional(),
});

const inEveryRequest = ({ description, tools, alwaysInPrompt, instructions }: PageSkill) => [
  description,
  tools,
  isAlwaysInPrompt(alwaysInPrompt, tools) ? instructions : "",
];

export const pageStateSchema = z.object({
  loaded: z.array(z.string()).max(LIMITS.lockedSkills).describe("The keys of the locked skills that loaded."),
  installed: z
    .array(pageSkillSchema)
    .max(MAX_PAGE_SKILLS, `must be at most ${MAX_PAGE_SKILLS} skills`)
    .refine(
      (skills) => JSON.stringify(skills.map(inEveryRequest)).length <= MAX_DESCRIBED_LENGTH,
      `must have at most ${MAX_DESCRIBED_LENGTH} characters of descriptions, tools and always-shown instructions in all`,
    ),
  memory: z.string().max(MEMORY_LENGTH).optional().describe("What `remember` has stored in the visitor's browser."),
}) satisfies z.ZodType<PageState>;

type SignedText = Pick<PageSkill, "instructions" | "proof">;

/** What the signature covers, or null when it does not hold. The page sends no code, so the verifier stops at the head. */
async function verifiedHead({ proof, instructions }: SignedText): Promise<BundleHead | null> {
  if (!proof) return null;
  const files = new Map([
    [MANIFEST, proof.manifest],
    [SIGNATURE, proof.signature],
    [INSTRUCTIONS, instructions],
    [TOOLS, proof.tools],
  ]);
  const source = async (path: string) =>
    files.get(path) === undefined ? undefined : new TextEncoder().encode(files.get(path));
  return new Promise((admit, reject) => {
    openBundle(source, { admit }).catch((error) => (isShownError(error) ? admit(null) : reject(error)));
  });
}

/** Null unless a wallet that the agent trusts has signed it. */
export async function trustedHead(skill: SignedText, trust: Trust): Promise<BundleHead | null> {
  const head = await verifiedHead(skill);
  return head && trustsSigner(trust, head.signer) ? head : null;
}

/** Of a skill that a trusted wallet signed, only the signed text is used. Any other is the visitor's word. */
export async function pageSkill(skill: PageSkill, trust: Trust): Promise<BrainSkill> {
  const common = { key: PAGE_SKILLS.skillKey, files: [] };
  const head = await trustedHead(skill, trust);
  if (head) return { ...common, ...textOfSkill(head), voice: "signed" };
  const { proof: _, triggers = [], ...text } = skill;
  return {
    ...common,
    ...text,
    triggers,
    tokens: estimateTokens(skill.instructions),
    alwaysInPrompt: isAlwaysInPrompt(skill.alwaysInPrompt, skill.tools),
    voice: "visitor",
  };
}
