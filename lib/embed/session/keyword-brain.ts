import type { RuntimeTool } from "@/lib/runtime/runtime";
import type { Brain, Turn } from "./brain";
import { offeredTools } from "./offered-tools";

const FILLER = new Set(
  "a an and any are at be by can do for from get how i if in is it me my of on one or please s so that the there this to what with you your".split(
    " ",
  ),
);

function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=.{3})(?:ing|ed|es|e|s)$/, ""));
}

function matchingTools({ text, tools, skills }: Turn): RuntimeTool[] {
  const asked = new Set(wordsOf(text));
  const hits = (words: string) => new Set(wordsOf(words).filter((word) => asked.has(word))).size;
  const score = (tool: RuntimeTool) => {
    const triggers = skills.find((skill) => skill.name === tool.skill)?.manifest.provides?.triggers ?? [];
    return 3 * hits(tool.name) + 2 * hits(triggers.join(" ")) + hits(tool.description);
  };
  return tools
    .map((tool) => ({ tool, score: score(tool) }))
    .filter((match) => match.score > 0)
    .sort((a, b) => b.score - a.score)
    .map((match) => match.tool);
}

/** The brain of an agent with no language model: it says so, and offers the tools that share words with the message. */
export const keywordBrain: Brain = {
  async *reply(turn) {
    const matches = matchingTools(turn);
    const offer =
      matches.length === 0 ? "here is what I can do" : `${matches.length > 1 ? "these" : "this"} might help`;
    yield { type: "text", text: `I have no language model, so I can't chat freely, but ${offer}.` };
    yield { type: "suggest", tools: (matches.length > 0 ? matches : offeredTools(turn.tools)).map(({ name }) => name) };
  },
};
