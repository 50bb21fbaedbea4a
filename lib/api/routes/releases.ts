import { createRoute } from "@hono/zod-openapi";
import {
  getSigningRequest,
  publishDraft,
  publishDraftSchema,
  signingRequestSchema,
} from "@/lib/server/drafts/publish-draft";
import { listReleases } from "@/lib/server/registry/list-releases";
import { releaseSchema } from "@/lib/server/registry/release-view";
import { answers, createRouter, idParams, jsonBody, listOf, signedIn } from "../route";

export const releaseRoutes = createRouter()
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/drafts/{draftId}/signing-request",
      summary: "Get the message to sign for a draft's release",
      request: { params: idParams("draftId") },
      responses: answers(signingRequestSchema),
    }),
    async (c) => c.json(await getSigningRequest(c.var.actor, c.req.valid("param").draftId), 200),
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "post",
      path: "/drafts/{draftId}/publish",
      summary: "Publish a draft as a signed, immutable release",
      request: { params: idParams("draftId"), body: jsonBody(publishDraftSchema) },
      responses: answers(releaseSchema),
    }),
    async (c) => c.json(await publishDraft(c.var.actor, c.req.valid("param").draftId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/workspaces/{workspaceId}/releases",
      summary: "List all that a workspace has published",
      request: { params: idParams("workspaceId") },
      responses: answers(listOf(releaseSchema)),
    }),
    async (c) => c.json({ items: await listReleases(c.var.actor, c.req.valid("param").workspaceId) }, 200),
  );
