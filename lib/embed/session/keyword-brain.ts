import { narrowTriggers } from "@/lib/search/narrow-triggers";
import { rankByKeywords } from "@/lib/search/rank-by-keywords";
import type { Brain, Turn } from "./brain";
import { offeredTools } from "./offered-tools";

/** The tools that share words with the message, best first, or else all that are on offer. */
export function suggestTools({ text, agent: { tools, skills } }: Turn) {
  const items = tools.map(({ name, description, skillKey }) => ({
    name,
    description,
    triggers: skills.find((each) => each.key === skillKey)?.manifest.provides?.triggers ?? [],
  }));
  const matches = rankByKeywords(text, narrowTriggers(items)).map(({ item }) => item);
  const matched = matches.length > 0;
  return { matched, tools: (matched ? matches : offeredTools(tools)).map(({ name }) => name) };
}

/** The brain of an agent that no server knows: it says that it has no model, and suggests tools. */
export const keywordBrain: Brain = {
  async *reply(turn) {
    const { matched, tools } = suggestTools(turn);
    const offer = matched ? `${tools.length > 1 ? "these" : "this"} might help` : "here is what I can do";
    yield { type: "text", text: `I have no language model, so I can't chat freely, but ${offer}.` };
    yield { type: "suggest", tools };
  },
};
