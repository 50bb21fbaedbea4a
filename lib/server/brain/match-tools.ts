import { narrowTriggers } from "@/lib/search/narrow-triggers";
import { rankByKeywords } from "@/lib/search/rank-by-keywords";
import { bestFirst, type Ranked } from "@/lib/search/ranked";
import { isFiller, wordsOf } from "@/lib/search/words";
import type { Tool } from "@/lib/skill/tools";
import { instance } from "../instance/instance";
import { readArguments } from "./match-tools-arguments";
import { rankByMeaning } from "./match-tools-meaning";

export interface MatchableTool extends Tool {
  triggers: readonly string[];
}

export interface ToolMatch {
  match: { tool: string; args: Record<string, unknown> } | null;
  /** Names of other tools to offer, the likeliest first. */
  suggestions: string[];
}

/** What the best tool must score, and how far it must lead the next, to be a match and not just a suggestion. */
interface Bar {
  score: number;
  lead: number;
}

// Chosen on bench/matching/tuning.json. A wrong match costs more than a miss, which still gets a suggestion.
const KEYWORD_BAR: Bar = { score: 2, lead: 1 };
const MEANING_BAR: Bar = { score: 0.3, lead: 0.1 };
/** What a point of the keyword score adds to a cosine, up to MAX_KEYWORD_POINTS. */
const KEYWORD_WEIGHT = 0.03;
const MAX_KEYWORD_POINTS = 6;

const MAX_SUGGESTIONS = 6;
const MAX_MESSAGE_LENGTH = 1000;

const SMALL_TALK = new Set(
  "hello hi hey hiya howdy yo greetings good morning afternoon evening day thanks thank cheers bye goodbye ok okay help who up doing going nice meet".split(
    " ",
  ),
);
const REFUSAL = /^\W*(?:(?:please|no)\W+)?(?:don['’]?t|do not|never|stop)\b/i;

/** A greeting is near to tools that greet, and "don't dance" is near to dancing, but neither asks for a tool. */
function asksForNothing(text: string): boolean {
  return REFUSAL.test(text) || wordsOf(text).every((word) => SMALL_TALK.has(word) || isFiller(word));
}

async function rank(text: string, tools: readonly MatchableTool[]): Promise<[Ranked<MatchableTool>[], Bar]> {
  const byKeywords = rankByKeywords(text, tools);
  const byMeaning = await rankByMeaning(text, tools).catch((error) => {
    instance().log.warn({ err: error }, "Matched a message by keywords, as the embedding model did not answer");
  });
  if (!byMeaning) return [byKeywords, KEYWORD_BAR];

  const points = new Map(byKeywords.map(({ item, score }) => [item, Math.min(score, MAX_KEYWORD_POINTS)]));
  const blended = byMeaning.map(({ item, score }) => ({
    item,
    score: score + KEYWORD_WEIGHT * (points.get(item) ?? 0),
  }));
  return [bestFirst(blended), MEANING_BAR];
}

/** Finds the tool that a message asks for, with no language model: by meaning and keywords, or by keywords alone. */
export async function matchTools(message: string, tools: readonly MatchableTool[]): Promise<ToolMatch> {
  if (tools.length === 0) return { match: null, suggestions: [] };
  const text = message.slice(0, MAX_MESSAGE_LENGTH);
  // Small talk is ranked too, since a first "hello" is the moment to start fetching the model.
  const [ranked, bar] = await rank(text, narrowTriggers(tools));
  const [best, next] = ranked;
  const offer = (offered: readonly MatchableTool[]) =>
    [...new Set(offered.map(({ name }) => name))].slice(0, MAX_SUGGESTIONS);
  if (asksForNothing(text) || !best) return { match: null, suggestions: offer(tools) };

  if (best.score < bar.score || (next && best.score - next.score < bar.lead)) {
    return { match: null, suggestions: offer([...ranked.map(({ item }) => item), ...tools]) };
  }
  const others = ranked.slice(1).filter(({ score }) => score >= bar.score);
  // A value at the cut could be half of what was written.
  const args = text === message ? readArguments(text, best.item.input_schema) : {};
  return { match: { tool: best.item.name, args }, suggestions: offer(others.map(({ item }) => item)) };
}
