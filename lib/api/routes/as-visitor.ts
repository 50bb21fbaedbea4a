import { createMiddleware } from "hono/factory";
import { requireVisitor, type Visitor } from "@/lib/server/visitors/visitor";

const checkToken = createMiddleware<{ Variables: { visitor: Visitor } }>(async (c, next) => {
  const token = /^Bearer (\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
  const agentId = encodeURIComponent(c.req.param("agentId") ?? "");
  c.set("visitor", await requireVisitor(agentId, token, c.req.header("origin")));
  await next();
});

/** Spread into a route that needs a visitor's token. It is checked before the body is read, and cookies never are. */
export const asVisitor = { middleware: [checkToken] as [typeof checkToken], security: [{ visitor: [] }] };
