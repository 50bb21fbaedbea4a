import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { authCookie } from "@/lib/server/auth/cookies";
import { instance } from "@/lib/server/instance/instance";

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
const errorResponse = {
  description: "An error",
  content: { "application/json": { schema: z.toJSONSchema(errorSchema) } },
};

/** The reference, made from the same schemas that check each request. */
export function openApiDocument(app: OpenAPIHono) {
  const document = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Troupe", version: "1" },
    servers: [{ url: instance().url }],
  });
  const paths = Object.entries(document.paths ?? {}).map(([path, operations]) => {
    for (const operation of Object.values(operations)) operation.responses.default = errorResponse;
    // File routes are in Hono's own syntax, since OpenAPI cannot say that a parameter may hold slashes.
    return [path.replace(/:(\w+)(?:\{\.\+\})?/g, "{$1}"), operations];
  });
  const session = { type: "apiKey", in: "cookie", name: authCookie("session").name };
  return {
    ...document,
    paths: Object.fromEntries(paths),
    components: { ...document.components, securitySchemes: { ...document.components?.securitySchemes, session } },
  };
}
