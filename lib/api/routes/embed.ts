import { createRoute } from "@hono/zod-openapi";
import { etag } from "hono/etag";
import type { AgentDescription } from "@/lib/embed/agent-description";
import { descriptionSchema } from "@/lib/server/agents/describe-agent";
import { getPublishedAgent, readAgentFile } from "@/lib/server/agents/published-agent";
import { actorOfCookies } from "@/lib/server/auth/sign-ins";
import { answersFile, filePathSchema, fileResponse } from "../file-response";
import { forAnySite } from "../guards";
import { answers, createRouter, idParams } from "../route";

export const embedRoutes = createRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/agents/{agentId}/published",
      summary: "Get a published agent, as an embed loads it",
      middleware: [forAnySite, etag()] as const,
      request: { params: idParams("agentId") },
      responses: answers(descriptionSchema),
    }),
    async (c) => {
      const description = (await getPublishedAgent(c.req.valid("param").agentId)) satisfies AgentDescription;
      return c.json(description, 200, { "Cache-Control": "public, no-cache" });
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/agents/:agentId/bundles/:bundleId/:path{.+}",
      summary: "Get a file of a private skill that the agent runs",
      middleware: [forAnySite] as const,
      request: { params: idParams("agentId", "bundleId").extend({ path: filePathSchema }) },
      responses: answersFile,
    }),
    async (c) => {
      const { agentId, bundleId, path } = c.req.valid("param");
      const actor = await actorOfCookies(c.req.header("cookie"));
      return fileResponse(c, await readAgentFile(actor, agentId, bundleId, path), "private, no-cache");
    },
  );
