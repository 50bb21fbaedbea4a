import { jsonSchema, type SystemModelMessage } from "ai";
import type { MessageRow } from "../conversations/message-view";
import type { ModelRequest } from "../models/stream-model";
import { modelHistory } from "./history";
import type { Mind } from "./mind";
import { type Prompt, wholeSystem } from "./prompt";

/** Anthropic caches a request up to each such mark. Other providers find the common prefix themselves. */
const CACHE_TO_HERE = { providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } };

function systemMessages({ endpoint }: Mind, prompt: Prompt): SystemModelMessage[] {
  // Many chat templates take only one system message.
  if (endpoint?.provider !== "anthropic") return [{ role: "system", content: wholeSystem(prompt) }];
  const ofPage: SystemModelMessage[] = prompt.pageSystem ? [{ role: "system", content: prompt.pageSystem }] : [];
  return [{ role: "system", content: prompt.system, ...CACHE_TO_HERE }, ...ofPage];
}

export function modelRequest(mind: Mind, prompt: Prompt, rows: MessageRow[]): ModelRequest {
  const history = modelHistory(rows, prompt, mind.settings.historyBudget);
  const tools = prompt.definitions.map(({ name, description, input_schema }) => [
    name,
    { description, inputSchema: jsonSchema(input_schema) },
  ]);
  return {
    system: systemMessages(mind, prompt),
    messages: history.map((message) => (message === history.at(-1) ? { ...message, ...CACHE_TO_HERE } : message)),
    tools: Object.fromEntries(tools),
    maxOutputTokens: mind.settings.maxOutputTokens,
  };
}
