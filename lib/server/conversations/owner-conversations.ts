import { z } from "zod";
import { requireAgent } from "../agents/load-agent";
import type { Actor } from "../auth/actor";
import type { Prisma } from "../db/generated/client";
import { timeSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { requireRole } from "../workspaces/access";
import { thumbSchema, tracedMessageSchema, tracedMessageView, WITH_CALLS } from "./message-view";

const PAGE_SIZE = 30;

export const conversationQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d{1,14}\.\w{1,64}$/, "must be the `next` of an earlier page")
    .optional(),
  thumb: thumbSchema.optional().describe("Only conversations with this thumb."),
});

const summarySchema = z.object({
  id: z.string(),
  agentId: z.string(),
  visitorId: z.string(),
  preview: z.boolean().describe("A member had it with the working copy."),
  title: z.string(),
  messageCount: z.int(),
  thumbsUp: z.int(),
  thumbsDown: z.int(),
  failures: z.int(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});
export type ConversationSummary = z.output<typeof summarySchema>;

export const conversationPageSchema = z.object({ items: z.array(summarySchema), next: z.string().nullable() });
export const transcriptSchema = summarySchema.extend({ messages: z.array(tracedMessageSchema) });
export type Transcript = z.output<typeof transcriptSchema>;

const SUMMARY = {
  visitor: { select: { previewBy: true } },
  messages: { select: { thumb: true, status: true } },
} satisfies Prisma.ConversationInclude;

function summaryOf({
  id,
  agentId,
  visitorId,
  title,
  messages,
  ...row
}: Prisma.ConversationGetPayload<{ include: typeof SUMMARY }>): ConversationSummary {
  return {
    id,
    agentId,
    visitorId,
    title,
    preview: row.visitor.previewBy !== null,
    messageCount: messages.length,
    thumbsUp: messages.filter(({ thumb }) => thumb === "up").length,
    thumbsDown: messages.filter(({ thumb }) => thumb === "down").length,
    failures: messages.filter(({ status }) => status === "failed").length,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

function olderThan(cursor: string): Prisma.ConversationWhereInput {
  const [time, id] = cursor.split(".");
  const updatedAt = new Date(Number(time));
  return { OR: [{ updatedAt: { lt: updatedAt } }, { updatedAt, id: { lt: id } }] };
}

/** The most recently active first. */
export async function listConversations(
  actor: Actor,
  agentId: string,
  { after, thumb }: z.output<typeof conversationQuerySchema> = {},
): Promise<z.output<typeof conversationPageSchema>> {
  await requireAgent(actor, agentId, "owner");
  const rows = await instance().db.conversation.findMany({
    where: { agentId, ...(after && olderThan(after)), ...(thumb && { messages: { some: { thumb } } }) },
    include: SUMMARY,
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    take: PAGE_SIZE + 1,
  });
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    items: rows.slice(0, PAGE_SIZE).map(summaryOf),
    next: last ? `${last.updatedAt.getTime()}.${last.id}` : null,
  };
}

async function requireConversation(actor: Actor, id: string) {
  const include = { ...SUMMARY, agent: { select: { workspaceId: true } } };
  const row = await instance().db.conversation.findUnique({ where: { id }, include });
  return requireRole(actor, "owner", row && { ...row, ...row.agent }, "That conversation");
}

export async function getTranscript(actor: Actor, conversationId: string): Promise<Transcript> {
  const summary = summaryOf(await requireConversation(actor, conversationId));
  const rows = await instance().db.message.findMany({
    where: { conversationId },
    include: WITH_CALLS,
    orderBy: { position: "asc" },
  });
  return { ...summary, messages: rows.map(tracedMessageView) };
}

export async function deleteConversation(actor: Actor, id: string): Promise<void> {
  await requireConversation(actor, id);
  await instance().db.conversation.deleteMany({ where: { id } });
}

export async function deleteAllConversations(actor: Actor, agentId: string): Promise<void> {
  await requireAgent(actor, agentId, "owner");
  await instance().db.conversation.deleteMany({ where: { agentId } });
}
