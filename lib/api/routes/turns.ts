import { createRoute } from "@hono/zod-openapi";
import { createMiddleware } from "hono/factory";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { completeForSkill, completeSchema, embedForSkill, embedSchema } from "@/lib/server/brain/skill-llm";
import { startTurn, turnRequestSchema } from "@/lib/server/brain/turn";
import type { Visitor } from "@/lib/server/visitors/visitor";
import { answers, createRouter, idParams, jsonBody } from "../route";
import { asVisitor } from "./as-visitor";

/** Proxies close a connection that stays silent while a model thinks. */
const KEEP_ALIVE_MS = 15_000;

/** Keeps Next's compression and nginx from holding events back. */
const unbuffered = createMiddleware<{ Variables: { visitor: Visitor } }>(async (c, next) => {
  await next();
  c.header("Cache-Control", "no-store, no-transform");
  c.header("X-Accel-Buffering", "no");
});

const post = { ...asVisitor, method: "post" } as const;
const params = idParams("agentId");

export const turnRoutes = createRouter()
  .openapi(
    createRoute({
      ...post,
      path: "/agents/{agentId}/chat/turns",
      middleware: [...asVisitor.middleware, unbuffered] as const,
      summary: "Send a message, tool results or a retry, and stream the answer",
      request: { params, body: jsonBody(turnRequestSchema) },
      responses: {
        200: { description: "Server-sent events, each one JSON object. The last has the type end, waiting or error." },
      },
    }),
    async (c) => {
      const events = await startTurn(c.var.visitor, c.req.valid("json"));
      return streamSSE(c, async (stream) => {
        const left = new AbortController();
        stream.onAbort(() => left.abort());
        const keepAlive = setInterval(() => stream.write(":\n\n"), KEEP_ALIVE_MS);
        try {
          for await (const event of events(AbortSignal.any([left.signal, c.req.raw.signal]))) {
            await stream.writeSSE({ data: JSON.stringify(event) });
          }
        } finally {
          clearInterval(keepAlive);
        }
      });
    },
  )
  .openapi(
    createRoute({
      ...post,
      path: "/agents/{agentId}/chat/llm/complete",
      summary: "Complete a prompt for a skill",
      request: { params, body: jsonBody(completeSchema) },
      responses: answers(z.object({ text: z.string() })),
    }),
    async (c) => c.json(await completeForSkill(c.var.visitor, c.req.valid("json"), c.req.raw.signal), 200),
  )
  .openapi(
    createRoute({
      ...post,
      path: "/agents/{agentId}/chat/llm/embed",
      summary: "Embed a text for a skill",
      request: { params, body: jsonBody(embedSchema) },
      responses: answers(z.object({ embedding: z.array(z.number()) })),
    }),
    async (c) => c.json(await embedForSkill(c.var.visitor, c.req.valid("json"), c.req.raw.signal), 200),
  );
