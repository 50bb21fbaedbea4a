import { createRoute } from "@hono/zod-openapi";
import { brainChangesSchema, brainSchema, getBrain, updateBrain } from "@/lib/server/brain/edit-settings";
import { inspectPrompt, promptSchema } from "@/lib/server/brain/inspect-prompt";
import { getUsage, usageQuerySchema, usageSchema } from "@/lib/server/usage/read-usage";
import { createPreviewVisitor, newVisitorSchema } from "@/lib/server/visitors/visitor";
import { answers, createRouter, idParams, jsonBody, signedIn } from "../route";

const settings = { ...signedIn, path: "/agents/{agentId}/brain", responses: answers(brainSchema) } as const;
const params = idParams("agentId");

export const brainRoutes = createRouter()
  .openapi(
    createRoute({
      ...settings,
      method: "get",
      summary: "Get an agent's model, limits and allowed origins",
      request: { params },
    }),
    async (c) => c.json(await getBrain(c.var.actor, c.req.valid("param").agentId), 200),
  )
  .openapi(
    createRoute({
      ...settings,
      method: "patch",
      summary: "Change an agent's model, limits and allowed origins",
      request: { params, body: jsonBody(brainChangesSchema) },
    }),
    async (c) => c.json(await updateBrain(c.var.actor, c.req.valid("param").agentId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/agents/{agentId}/prompt",
      summary: "Get the working copy's exact prompt, and each skill's cost",
      request: { params },
      responses: answers(promptSchema),
    }),
    async (c) => c.json(await inspectPrompt(c.var.actor, c.req.valid("param").agentId), 200),
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/agents/{agentId}/usage",
      summary: "Get an agent's usage by day and skill",
      request: { params, query: usageQuerySchema },
      responses: answers(usageSchema),
    }),
    async (c) => c.json(await getUsage(c.var.actor, c.req.valid("param").agentId, c.req.valid("query").days), 200),
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "post",
      path: "/agents/{agentId}/preview-visitors",
      summary: "Get a visitor token that talks to the working copy",
      request: { params },
      responses: answers(newVisitorSchema),
    }),
    async (c) => c.json(await createPreviewVisitor(c.var.actor, c.req.valid("param").agentId), 200),
  );
