import { HTTPException } from "hono/http-exception";
import { isShownError, notFound, statusOf } from "@/lib/server/app-error";
import { instance } from "@/lib/server/instance/instance";
import { shownMessage } from "@/lib/server/shown-error";
import { formatBytes, LIMITS } from "@/lib/skill/limits";
import { chatCors, defaultHeaders, forAnySite, isChatPath, limitBody, sameOriginWrites } from "./guards";
import { openApiDocument } from "./openapi";
import { createRouter } from "./route";
import { bundleUrlRoutes } from "./routes/bundle-urls";
import { v1 } from "./v1";

const MiB = 1024 * 1024;
const limitJson = limitBody(MiB);
// Holds a few tool results of the largest size, and the skills that a page installed.
const limitChat = limitBody(4 * MiB);
// The spare megabytes hold the multipart headers of a bundle with the most files.
const limitUpload = limitBody(LIMITS.bundleBytes + 2 * MiB, `${formatBytes(LIMITS.bundleBytes)} for a bundle`);

/** Every HTTP route but the pages, the sandbox frame and next-auth's own. */
export const app = createRouter();

app.use(defaultHeaders);
app.use((c, next) => (isChatPath(c.req.path) ? chatCors : sameOriginWrites)(c, next));
app.use((c, next) => {
  if (isChatPath(c.req.path)) return limitChat(c, next);
  return (c.req.header("content-type")?.startsWith("multipart/") ? limitUpload : limitJson)(c, next);
});

app.openAPIRegistry.registerComponent("securitySchemes", "visitor", { type: "http", scheme: "bearer" });

app.get("/api/health", async (c) => {
  await instance().db.$queryRaw`SELECT 1`;
  return c.json({ ok: true });
});
app.get("/api/v1/openapi.json", forAnySite, (c) => c.json(openApiDocument(app)));
app.route("/api/v1", v1);
app.route("/r", bundleUrlRoutes);

app.notFound((c) => {
  // A skill installer on another site probes for files, and must be able to read that there is none.
  c.header("Access-Control-Allow-Origin", "*");
  const { code, message } = notFound(`${c.req.method} ${c.req.path}`);
  return c.json({ error: { code, message } }, 404);
});

app.onError((error, c) => {
  if (error instanceof HTTPException)
    return c.json({ error: { code: "invalid_request", message: error.message } }, error.status);
  const message = shownMessage(error);
  if (!isShownError(error)) return c.json({ error: { code: "internal", message } }, 500);
  if (error.retryAfterSeconds) c.header("Retry-After", String(error.retryAfterSeconds));
  return c.json({ error: { code: error.code, message } }, statusOf(error.code));
});

export const handle = async (request: Request) => app.fetch(request);
