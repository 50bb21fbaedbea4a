import { OpenAPIHono } from "@hono/zod-openapi";
import { createMiddleware } from "hono/factory";
import { z } from "zod";
import { AppError } from "@/lib/server/app-error";
import type { Actor } from "@/lib/server/auth/actor";
import { actorOfCookies } from "@/lib/server/auth/sign-ins";
import { idSchema } from "@/lib/server/field-schemas";

export function createRouter() {
  return new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const faults = result.error.issues.map(
        ({ path, message }) => `${z.core.toDotPath(path) || result.target}: ${message}`,
      );
      throw new AppError("invalid_request", faults.join("; "));
    },
  });
}

const requireActor = createMiddleware<{ Variables: { actor: Actor } }>(async (c, next) => {
  const actor = await actorOfCookies(c.req.header("cookie"));
  if (!actor) throw new AppError("unauthenticated", "Sign in with your wallet first.");
  c.set("actor", actor);
  await next();
});

/** Spread into a route that needs a signed-in wallet. It is checked before the body is read. */
export const signedIn = { middleware: [requireActor] as [typeof requireActor], security: [{ session: [] }] };

export function idParams<Name extends string>(...names: Name[]) {
  return z.object(Object.fromEntries(names.map((name) => [name, idSchema])) as Record<Name, typeof idSchema>);
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema) {
  return { required: true, content: { "application/json": { schema } } };
}

export function answers<Schema extends z.ZodType>(schema: Schema) {
  return { 200: { description: "Success", content: { "application/json": { schema } } } };
}

export function listOf<Schema extends z.ZodType>(schema: Schema) {
  return z.object({ items: z.array(schema) });
}

export const deletedSchema = z.object({ deleted: z.literal(true) });
export const DELETED = { deleted: true } as const;
