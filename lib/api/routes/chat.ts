import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { recordVisitorCall, visitorCallSchema } from "@/lib/server/conversations/record-visitor-call";
import {
  chatStateSchema,
  clearConversation,
  conversationSchema,
  getChatState,
  restoreConversation,
  setThumb,
  stopTurn,
  thumbInputSchema,
} from "@/lib/server/conversations/visitor-conversations";
import { createVisitor, newVisitorSchema } from "@/lib/server/visitors/visitor";
import { answers, createRouter, DELETED, deletedSchema, idParams, jsonBody } from "../route";
import { asVisitor } from "./as-visitor";

const params = idParams("agentId");
const oneConversation = {
  ...asVisitor,
  path: "/agents/{agentId}/chat/conversations/{conversationId}",
  request: { params: idParams("agentId", "conversationId") },
} as const;

export const chatRoutes = createRouter()
  .openapi(
    createRoute({
      method: "post",
      path: "/agents/{agentId}/chat/visitors",
      summary: "Get a visitor token for a published agent",
      request: { params },
      responses: answers(newVisitorSchema),
    }),
    async (c) => c.json(await createVisitor(c.req.valid("param").agentId, c.req.header("origin")), 200),
  )
  .openapi(
    createRoute({
      ...asVisitor,
      method: "get",
      path: "/agents/{agentId}/chat",
      summary: "Get the visitor's latest conversation",
      request: { params },
      responses: answers(chatStateSchema),
    }),
    async (c) => c.json(await getChatState(c.var.visitor), 200),
  )
  .openapi(
    createRoute({
      ...oneConversation,
      method: "get",
      summary: "Restore one of the visitor's conversations",
      responses: answers(conversationSchema),
    }),
    async (c) => c.json(await restoreConversation(c.var.visitor, c.req.valid("param").conversationId), 200),
  )
  .openapi(
    createRoute({
      ...oneConversation,
      method: "delete",
      summary: "Erase one of the visitor's conversations",
      responses: answers(deletedSchema),
    }),
    async (c) => {
      await clearConversation(c.var.visitor, c.req.valid("param").conversationId);
      return c.json(DELETED, 200);
    },
  )
  .openapi(
    createRoute({
      ...oneConversation,
      method: "post",
      path: "/agents/{agentId}/chat/conversations/{conversationId}/stop",
      summary: "Stop the turn, and give up on its pending calls",
      responses: answers(z.object({ stopped: z.literal(true) })),
    }),
    async (c) => {
      await stopTurn(c.var.visitor, c.req.valid("param").conversationId);
      return c.json({ stopped: true as const }, 200);
    },
  )
  .openapi(
    createRoute({
      ...asVisitor,
      method: "post",
      path: "/agents/{agentId}/chat/calls",
      summary: "Record a tool that the visitor ran",
      request: { params, body: jsonBody(visitorCallSchema) },
      responses: answers(z.object({ conversationId: z.string() })),
    }),
    async (c) => c.json(await recordVisitorCall(c.var.visitor, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...asVisitor,
      method: "put",
      path: "/agents/{agentId}/chat/messages/{messageId}/thumb",
      summary: "Rate an answer",
      request: { params: idParams("agentId", "messageId"), body: jsonBody(thumbInputSchema) },
      responses: answers(thumbInputSchema),
    }),
    async (c) => {
      await setThumb(c.var.visitor, c.req.valid("param").messageId, c.req.valid("json"));
      return c.json(c.req.valid("json"), 200);
    },
  );
