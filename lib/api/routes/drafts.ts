import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { draftSchema } from "@/lib/server/drafts/draft-view";
import { getDraft, listDrafts, readDraftFile } from "@/lib/server/drafts/read-drafts";
import { createDraft, deleteDraft, forkRelease, replaceDraftFiles } from "@/lib/server/drafts/save-draft";
import { idSchema } from "@/lib/server/field-schemas";
import { answersFile, filePathSchema, fileResponse } from "../file-response";
import { answers, createRouter, DELETED, deletedSchema, idParams, jsonBody, listOf, signedIn } from "../route";

const file = z.file().meta({ type: "string", format: "binary" });
const uploadSchema = z.object({
  files: z
    .union([z.array(file), file], "must be one or more files")
    .describe("One zip archive, or each file of a folder with its relative path as its filename."),
});
const upload = { required: true, content: { "multipart/form-data": { schema: uploadSchema } } };

const givesDraft = { ...signedIn, responses: answers(draftSchema) };
const params = idParams("draftId");

export const draftRoutes = createRouter()
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/workspaces/{workspaceId}/drafts",
      summary: "List a workspace's drafts",
      request: { params: idParams("workspaceId") },
      responses: answers(listOf(draftSchema)),
    }),
    async (c) => c.json({ items: await listDrafts(c.var.actor, c.req.valid("param").workspaceId) }, 200),
  )
  .openapi(
    createRoute({
      ...givesDraft,
      method: "post",
      path: "/workspaces/{workspaceId}/drafts",
      summary: "Upload a bundle as a draft, and get its problems",
      request: { params: idParams("workspaceId"), body: upload },
    }),
    async (c) =>
      c.json(await createDraft(c.var.actor, c.req.valid("param").workspaceId, [c.req.valid("form").files].flat()), 200),
  )
  .openapi(
    createRoute({
      ...givesDraft,
      method: "post",
      path: "/workspaces/{workspaceId}/forks",
      summary: "Copy a release into a draft",
      request: { params: idParams("workspaceId"), body: jsonBody(z.strictObject({ releaseId: idSchema })) },
    }),
    async (c) =>
      c.json(await forkRelease(c.var.actor, c.req.valid("param").workspaceId, c.req.valid("json").releaseId), 200),
  )
  .openapi(
    createRoute({
      ...givesDraft,
      method: "get",
      path: "/drafts/{draftId}",
      summary: "Get a draft",
      request: { params },
    }),
    async (c) => c.json(await getDraft(c.var.actor, c.req.valid("param").draftId), 200),
  )
  .openapi(
    createRoute({
      ...givesDraft,
      method: "put",
      path: "/drafts/{draftId}/files",
      summary: "Replace a draft's files",
      request: { params, body: upload },
    }),
    async (c) =>
      c.json(
        await replaceDraftFiles(c.var.actor, c.req.valid("param").draftId, [c.req.valid("form").files].flat()),
        200,
      ),
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/drafts/:draftId/files/:path{.+}",
      summary: "Get a file of a draft",
      request: { params: params.extend({ path: filePathSchema }) },
      responses: answersFile,
    }),
    async (c) => {
      const { draftId, path } = c.req.valid("param");
      return fileResponse(c, await readDraftFile(c.var.actor, draftId, path), "private, no-cache");
    },
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "delete",
      path: "/drafts/{draftId}",
      summary: "Delete a draft",
      request: { params },
      responses: answers(deletedSchema),
    }),
    async (c) => {
      await deleteDraft(c.var.actor, c.req.valid("param").draftId);
      return c.json(DELETED, 200);
    },
  );
