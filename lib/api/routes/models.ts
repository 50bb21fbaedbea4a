import { createRoute } from "@hono/zod-openapi";
import {
  allowLocalEndpoint,
  createEndpoint,
  deleteEndpoint,
  endpointInputSchema,
  listEndpoints,
  updateEndpoint,
} from "@/lib/server/models/edit-endpoints";
import { endpointSchema } from "@/lib/server/models/endpoint-view";
import { testEndpoint, testResultSchema } from "@/lib/server/models/test-endpoint";
import { answers, createRouter, DELETED, deletedSchema, idParams, jsonBody, listOf, signedIn } from "../route";

const inWorkspace = { ...signedIn, path: "/workspaces/{workspaceId}/models" } as const;
const oneModel = { ...signedIn, path: "/models/{modelId}", responses: answers(endpointSchema) } as const;
const params = idParams("modelId");
const body = jsonBody(endpointInputSchema);

export const modelRoutes = createRouter()
  .openapi(
    createRoute({
      ...inWorkspace,
      method: "get",
      summary: "List a workspace's model endpoints, the default first",
      request: { params: idParams("workspaceId") },
      responses: answers(listOf(endpointSchema)),
    }),
    async (c) => c.json({ items: await listEndpoints(c.var.actor, c.req.valid("param").workspaceId) }, 200),
  )
  .openapi(
    createRoute({
      ...inWorkspace,
      method: "post",
      summary: "Add a model endpoint",
      request: { params: idParams("workspaceId"), body },
      responses: answers(endpointSchema),
    }),
    async (c) => c.json(await createEndpoint(c.var.actor, c.req.valid("param").workspaceId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({ ...oneModel, method: "put", summary: "Change a model endpoint", request: { params, body } }),
    async (c) => c.json(await updateEndpoint(c.var.actor, c.req.valid("param").modelId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...oneModel,
      method: "delete",
      summary: "Delete a model endpoint and its key",
      request: { params },
      responses: answers(deletedSchema),
    }),
    async (c) => {
      await deleteEndpoint(c.var.actor, c.req.valid("param").modelId);
      return c.json(DELETED, 200);
    },
  )
  .openapi(
    createRoute({
      ...oneModel,
      method: "post",
      path: "/models/{modelId}/test",
      summary: "Test the connection",
      request: { params },
      responses: answers(testResultSchema),
    }),
    async (c) => c.json(await testEndpoint(c.var.actor, c.req.valid("param").modelId), 200),
  )
  .openapi(
    createRoute({
      ...oneModel,
      method: "post",
      path: "/models/{modelId}/allow-local",
      summary: "Allow the endpoint's host and port on this machine",
      request: { params },
    }),
    async (c) => c.json(await allowLocalEndpoint(c.var.actor, c.req.valid("param").modelId), 200),
  );
