import { newId } from "../new-id";
import { matchTools } from "./match-tools";
import type { OfferedTool } from "./offer-tools";
import type { RoundEvents, RoundInput } from "./round";

const NO_MODEL = "I have no language model";
const DONE = { type: "end", reason: "done" } as const;

function lacksArguments({ declared: { input_schema } }: OfferedTool, args: Record<string, unknown>): boolean {
  return Array.isArray(input_schema.required) && input_schema.required.some((name) => args[name] === undefined);
}

/** Answers with no model: runs the tool that the message means, asks for what it lacks, or suggests some. */
export async function* matchRound({ prompt, rows }: RoundInput): RoundEvents {
  const asked = rows.findLastIndex(({ role, text }) => role === "user" && text);
  const made = rows.slice(asked + 1).find(({ role, calls }) => role === "assistant" && calls.length > 0)?.calls[0];
  if (made) {
    const text = `I have already called ${made.tool} for this message. To run it again, send the message again.`;
    yield { type: "text", text };
    return { message: { text, status: "done" }, calls: [], end: DONE };
  }

  const message = rows[asked]?.text ?? "";
  // Built-in tools such as `speak` and `remember` are near to too many messages to compete with a skill's.
  const ofSkills = prompt.tools.filter(({ skill }) => skill !== null);
  const candidates = (ofSkills.length > 0 ? ofSkills : prompt.tools).map(
    ({ name, declared: { description, input_schema }, skill }) => ({
      name,
      description,
      input_schema,
      triggers: skill?.triggers ?? [],
    }),
  );
  const { match, suggestions } = await matchTools(message, candidates);
  const tool = prompt.tools.find(({ name }) => name === match?.tool);

  if (!match || !tool) {
    const text = `${NO_MODEL}, so I cannot chat freely. Here is what I can do.`;
    yield { type: "text", text };
    yield { type: "suggest", tools: suggestions };
    return { message: { text, status: "done", suggestions }, calls: [], end: DONE };
  }

  const needsForm = lacksArguments(tool, match.args);
  const hasSaidSo = rows.some(({ role, text }) => role === "assistant" && text.startsWith(NO_MODEL));
  const sentences = [
    !hasSaidSo && `${NO_MODEL}, so I picked the closest of my tools.`,
    needsForm && "Fill in the rest, and I will run it.",
  ];
  const text = sentences.filter(Boolean).join(" ");
  if (text) yield { type: "text", text };
  if (needsForm) {
    yield { type: "form", tool: tool.name, args: match.args };
    return { message: { text, status: "done", suggestions: [tool.name] }, calls: [], end: DONE };
  }
  const call = { id: newId(), tool: tool.name, skill: tool.skill, args: match.args };
  return { message: { text, status: "done" }, calls: [call], end: DONE };
}
