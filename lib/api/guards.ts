import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { createMiddleware } from "hono/factory";
import { AppError } from "@/lib/server/app-error";
import { instance } from "@/lib/server/instance/instance";
import { formatBytes } from "@/lib/skill/limits";

/** Nothing under the API is a page: it is never framed, sniffed, cached unasked or run with this origin's rights. */
export const defaultHeaders = createMiddleware(async (c, next) => {
  await next();
  c.header("Content-Security-Policy", "sandbox; default-src 'none'; frame-ancestors 'none'");
  c.header("X-Content-Type-Options", "nosniff");
  if (!c.res.headers.has("Cache-Control")) c.header("Cache-Control", "no-store");
});

/**
 * Browsers name the page's origin on every request that can change something. SameSite cookies are not enough:
 * to them, another port or subdomain is the same site.
 */
export const sameOriginWrites = createMiddleware(async (c, next) => {
  const origin = c.req.header("origin");
  const { url } = instance();
  if (!["GET", "HEAD", "OPTIONS"].includes(c.req.method) && origin !== undefined && origin !== url) {
    throw new AppError("forbidden", `Changes are accepted only from ${url}. If that address is wrong, set TROUPE_URL.`);
  }
  await next();
});

/** Lets pages on any site read the answer, errors included. Such a request never carries cookies. */
export const forAnySite = createMiddleware(async (c, next) => {
  await next();
  c.header("Access-Control-Allow-Origin", "*");
  c.header("Cross-Origin-Resource-Policy", "cross-origin");
});

/** A visitor's routes. They go by a bearer token and never read a cookie, so the same-origin rule has nothing to guard. */
export const isChatPath = (path: string) => /^\/api\/v1\/agents\/[^/]+\/chat(?:\/|$)/.test(path);

/** Any page may ask and read the answer, so that one outside the agent's allowed origins learns why it is refused. */
export const chatCors = cors({
  allowMethods: ["GET", "POST", "PUT", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type"],
  exposeHeaders: ["Retry-After"],
  maxAge: 7200,
});

export function limitBody(maxSize: number, limit = formatBytes(maxSize)) {
  return bodyLimit({
    maxSize,
    onError() {
      throw new AppError("too_large", `The request is past the limit of ${limit}.`);
    },
  });
}
