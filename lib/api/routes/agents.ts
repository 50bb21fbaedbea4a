import { createRoute } from "@hono/zod-openapi";
import { agentSchema } from "@/lib/server/agents/agent-view";
import { createAgent, deleteAgent, updateAgent } from "@/lib/server/agents/edit-agent";
import { profileSchema } from "@/lib/server/agents/profile";
import { publishAgent } from "@/lib/server/agents/publish-agent";
import { getAgent, listAgents } from "@/lib/server/agents/read-agents";
import { answers, createRouter, DELETED, deletedSchema, idParams, jsonBody, listOf, signedIn } from "../route";

const inWorkspace = { ...signedIn, path: "/workspaces/{workspaceId}/agents" } as const;
const oneAgent = { ...signedIn, path: "/agents/{agentId}", responses: answers(agentSchema) } as const;
const params = idParams("agentId");
const body = jsonBody(profileSchema.partial());

export const agentRoutes = createRouter()
  .openapi(
    createRoute({
      ...inWorkspace,
      method: "get",
      summary: "List a workspace's agents",
      request: { params: idParams("workspaceId") },
      responses: answers(listOf(agentSchema)),
    }),
    async (c) => c.json({ items: await listAgents(c.var.actor, c.req.valid("param").workspaceId) }, 200),
  )
  .openapi(
    createRoute({
      ...inWorkspace,
      method: "post",
      summary: "Create an agent with the starter skills",
      request: { params: idParams("workspaceId"), body },
      responses: answers(agentSchema),
    }),
    async (c) => c.json(await createAgent(c.var.actor, c.req.valid("param").workspaceId, c.req.valid("json")), 200),
  )
  .openapi(createRoute({ ...oneAgent, method: "get", summary: "Get an agent", request: { params } }), async (c) =>
    c.json(await getAgent(c.var.actor, c.req.valid("param").agentId), 200),
  )
  .openapi(
    createRoute({ ...oneAgent, method: "patch", summary: "Change an agent's profile", request: { params, body } }),
    async (c) => c.json(await updateAgent(c.var.actor, c.req.valid("param").agentId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...oneAgent,
      method: "delete",
      summary: "Delete an agent and its revisions",
      request: { params },
      responses: answers(deletedSchema),
    }),
    async (c) => {
      await deleteAgent(c.var.actor, c.req.valid("param").agentId);
      return c.json(DELETED, 200);
    },
  )
  .openapi(
    createRoute({
      ...oneAgent,
      method: "post",
      path: "/agents/{agentId}/publish",
      summary: "Publish the working copy as a new revision",
      request: { params },
    }),
    async (c) => c.json(await publishAgent(c.var.actor, c.req.valid("param").agentId), 200),
  );
