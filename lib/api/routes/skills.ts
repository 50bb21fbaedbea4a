import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { actorOfCookies } from "@/lib/server/auth/sign-ins";
import { addressSchema, textSchema } from "@/lib/server/field-schemas";
import { getSkill, skillSchema } from "@/lib/server/registry/get-skill";
import { searchResultSchema, searchSchema, searchSkills } from "@/lib/server/registry/search-skills";
import { forAnySite } from "../guards";
import { answers, createRouter } from "../route";

export const skillParams = z.object({ publisher: addressSchema, name: textSchema(64) });
export const versionParam = textSchema(256);

export const skillRoutes = createRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/skills",
      summary: "Search the marketplace",
      middleware: [forAnySite] as const,
      request: { query: searchSchema },
      responses: answers(searchResultSchema),
    }),
    async (c) => c.json(await searchSkills(c.req.valid("query")), 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/skills/{publisher}/{name}",
      summary: "Get a skill's release, with its files and versions",
      middleware: [forAnySite] as const,
      request: { params: skillParams, query: z.object({ version: versionParam.optional() }) },
      responses: answers(skillSchema),
    }),
    async (c) => {
      const actor = await actorOfCookies(c.req.header("cookie"));
      return c.json(await getSkill(actor, { ...c.req.valid("param"), ...c.req.valid("query") }), 200);
    },
  );
