import { createRoute } from "@hono/zod-openapi";
import {
  conversationPageSchema,
  conversationQuerySchema,
  deleteAllConversations,
  deleteConversation,
  getTranscript,
  listConversations,
  transcriptSchema,
} from "@/lib/server/conversations/owner-conversations";
import { answers, createRouter, DELETED, deletedSchema, idParams, signedIn } from "../route";

const ofAgent = { ...signedIn, path: "/agents/{agentId}/conversations" } as const;
const oneConversation = {
  ...signedIn,
  path: "/conversations/{conversationId}",
  request: { params: idParams("conversationId") },
} as const;
const params = idParams("agentId");

export const conversationRoutes = createRouter()
  .openapi(
    createRoute({
      ...ofAgent,
      method: "get",
      summary: "List an agent's conversations, the latest first",
      request: { params, query: conversationQuerySchema },
      responses: answers(conversationPageSchema),
    }),
    async (c) => c.json(await listConversations(c.var.actor, c.req.valid("param").agentId, c.req.valid("query")), 200),
  )
  .openapi(
    createRoute({
      ...ofAgent,
      method: "delete",
      summary: "Delete all of an agent's conversations",
      request: { params },
      responses: answers(deletedSchema),
    }),
    async (c) => {
      await deleteAllConversations(c.var.actor, c.req.valid("param").agentId);
      return c.json(DELETED, 200);
    },
  )
  .openapi(
    createRoute({
      ...oneConversation,
      method: "get",
      summary: "Read a conversation, with its tool calls and thumbs",
      responses: answers(transcriptSchema),
    }),
    async (c) => c.json(await getTranscript(c.var.actor, c.req.valid("param").conversationId), 200),
  )
  .openapi(
    createRoute({
      ...oneConversation,
      method: "delete",
      summary: "Delete a conversation",
      responses: answers(deletedSchema),
    }),
    async (c) => {
      await deleteConversation(c.var.actor, c.req.valid("param").conversationId);
      return c.json(DELETED, 200);
    },
  );
