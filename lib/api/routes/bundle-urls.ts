import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { readReleaseFile } from "@/lib/server/registry/find-release";
import { listVersions, versionSchema } from "@/lib/server/registry/get-skill";
import { answersFile, filePathSchema, fileResponse } from "../file-response";
import { forAnySite } from "../guards";
import { answers, createRouter } from "../route";
import { skillParams, versionParam } from "./skills";

const releaseParams = skillParams.extend({ version: versionParam });

export const bundleUrlRoutes = createRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/{publisher}/{name}/versions.json",
      summary: "List a skill's public versions, or its unlisted ones when none is public",
      middleware: [forAnySite] as const,
      request: { params: skillParams },
      responses: answers(z.object({ versions: z.array(versionSchema) })),
    }),
    async (c) =>
      c.json({ versions: await listVersions(null, c.req.valid("param")) }, 200, {
        "Cache-Control": "public, no-cache",
      }),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/{publisher}/{name}/{version}/",
      summary: "Open a bundle URL in a browser",
      request: { params: releaseParams },
      responses: { 302: { description: "To the release's page" } },
    }),
    (c) => {
      const { publisher, name, version } = c.req.valid("param");
      return c.redirect(`/skills/${publisher}/${encodeURIComponent(name)}?${new URLSearchParams({ version })}`, 302);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/:publisher/:name/:version/:path{.+}",
      summary: "Get a file of a public or unlisted release",
      middleware: [forAnySite] as const,
      request: { params: releaseParams.extend({ path: filePathSchema }) },
      responses: answersFile,
    }),
    async (c) => {
      const { path, ...release } = c.req.valid("param");
      return fileResponse(c, await readReleaseFile(release, path), "public, max-age=31536000, immutable");
    },
  );
