import { z } from "zod";
import { LIMITS } from "@/lib/skill/limits";
import type { Brain } from "../db/generated/client";
import { textSchema } from "../field-schemas";
import { originSchema } from "../visitors/allowed-origins";

const whole = (min: number, max: number, meaning: string) => z.int().min(min).max(max).describe(meaning);

export const settingsSchema = z.strictObject({
  useModel: z.boolean().describe("False keeps this agent to matching tools, even when the workspace has a model."),
  allowedOrigins: z.array(originSchema).max(100).describe("Sites that may chat, besides this instance and loopback."),
  visitorMessagesPerMinute: whole(1, 600, "For one visitor."),
  agentMessagesPerMinute: whole(1, 100_000, "For all visitors together. As many new visitors may arrive."),
  dailyTokenCap: whole(0, 1_000_000_000, "Input and output in one UTC day, with previews and ctx.llm."),
  dailyStorageMiB: whole(1, 100_000, "Messages, calls and results that visitors may store in a day. One gets a tenth."),
  pageSkillsUseModel: z.boolean().describe("Lets every skill that a page installs use the model, and so any visitor."),
  retentionDays: whole(1, 3650, "A conversation is deleted this long after its last message."),
  promptBudget: whole(0, 500_000, "Tokens for skills' instructions in the system prompt."),
  historyBudget: whole(200, 500_000, "Tokens of the conversation that the model is shown."),
  maxOutputTokens: whole(16, 64_000, "For one round."),
  maxRounds: whole(1, 32, "How often the model may be asked for one message."),
  pinnedSkills: z
    .array(textSchema(214))
    .max(LIMITS.lockedSkills)
    .describe("The names of skills that are always in the prompt."),
});
export type BrainSettings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: BrainSettings = {
  useModel: true,
  allowedOrigins: [],
  visitorMessagesPerMinute: 20,
  agentMessagesPerMinute: 300,
  dailyTokenCap: 1_000_000,
  dailyStorageMiB: 100,
  pageSkillsUseModel: false,
  retentionDays: 30,
  promptBudget: 4000,
  historyBudget: 16_000,
  maxOutputTokens: 2048,
  maxRounds: 8,
  pinnedSkills: [],
};

export function settingsOf(brain: Brain | null): BrainSettings {
  return { ...DEFAULT_SETTINGS, ...(brain?.settings as Partial<BrainSettings> | undefined) };
}
