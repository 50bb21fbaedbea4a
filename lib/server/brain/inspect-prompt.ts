import { z } from "zod";
import { requireAgent } from "../agents/load-agent";
import type { Actor } from "../auth/actor";
import { estimateTokens } from "../usage/estimate-tokens";
import { workingMind } from "./mind";
import { definitionOf } from "./offer-tools";
import { PLACEMENTS } from "./place-skills";
import { buildPrompt, skillSection, wholeSystem } from "./prompt";

const OPENAI_TOOLS = 128;

export const promptSchema = z.object({
  system: z.string().describe("Exactly what the model gets from a page on which every skill loaded."),
  tools: z.array(z.object({ name: z.string(), description: z.string(), input_schema: z.record(z.string(), z.any()) })),
  tokens: z.object({ system: z.int(), tools: z.int(), budget: z.int() }).describe("Estimates, as are a skill's."),
  skills: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      placement: z.enum(PLACEMENTS),
      instructionTokens: z.int().describe("Its whole instructions, wherever they are."),
      promptTokens: z.int().describe("What it adds to every system prompt."),
      toolTokens: z.int().describe("What its tools' definitions add to every request."),
    }),
  ),
  warnings: z.array(z.string()),
});
export type PromptView = z.output<typeof promptSchema>;

const tokensOf = (values: object[]) => values.reduce((sum, value) => sum + estimateTokens(JSON.stringify(value)), 0);

/** The working copy's prompt, from the same code that a turn runs. */
export async function inspectPrompt(actor: Actor, agentId: string): Promise<PromptView> {
  await requireAgent(actor, agentId, "viewer");
  const mind = await workingMind(agentId);
  const prompt = await buildPrompt(mind, { loaded: mind.lock.map(({ key }) => key), installed: [] });
  const system = wholeSystem(prompt);
  const budget = mind.settings.promptBudget;

  const warnings: string[] = [];
  const used = prompt.skills.reduce((sum, { placement, tokens }) => sum + (placement === "on-demand" ? 0 : tokens), 0);
  if (used > budget)
    warnings.push(
      `The skills that are always in the prompt take about ${used} tokens, which is past the budget of ${budget}.`,
    );
  if (mind.endpoint?.provider === "openai" && prompt.definitions.length > OPENAI_TOOLS) {
    warnings.push(`This agent has ${prompt.definitions.length} tools, and OpenAI refuses more than ${OPENAI_TOOLS}.`);
  }
  return {
    system,
    tools: prompt.definitions,
    tokens: { system: estimateTokens(system), tools: tokensOf(prompt.definitions), budget },
    skills: prompt.skills.map((skill) => ({
      key: skill.key,
      name: skill.name,
      placement: skill.placement,
      instructionTokens: skill.tokens,
      promptTokens: estimateTokens(skillSection(skill)),
      toolTokens: tokensOf(prompt.tools.filter((tool) => tool.skill === skill).map(definitionOf)),
    })),
    warnings,
  };
}
