import { limitRate } from "../usage/limit-rate";
import type { Visitor } from "./visitor";

/** How many of each are allowed for every message that is. */
const KINDS = {
  messages: { share: 1, what: "messages" },
  llm: { share: 3, what: "ctx.llm calls" },
  records: { share: 3, what: "recorded calls and thumbs" },
  reads: { share: 3, what: "reads of a conversation" },
};

/**
 * Tokens are free, so the agent as a whole is limited too. The visitor's own limit comes first: what it refuses
 * takes nothing from the others. A crowd on the site does not lock members out of the preview.
 */
export async function limitVisitor({ id, mind, previewRole }: Visitor, kind: keyof typeof KINDS): Promise<void> {
  const { share, what } = KINDS[kind];
  const { visitorMessagesPerMinute, agentMessagesPerMinute } = mind.settings;
  await limitRate(`${kind}:visitor:${id}`, share * visitorMessagesPerMinute, what);
  const crowd = previewRole ? "preview" : "agent";
  await limitRate(`${kind}:${crowd}:${mind.agentId}`, share * agentMessagesPerMinute, `${what} to this agent`);
}
