import { readdirSync, readFileSync } from "node:fs";
import { request } from "@playwright/test";
import { afterAll, describe, expect, it } from "vitest";
import { app } from "@/lib/api/app";
import { ACCESS, MEMBERS, OPEN, PRIVATE_MARK, SIGNED_IN, setUpVictim, VISITOR } from "./support/access-table";
import { apiUser } from "./support/api-user";
import { startTroupe } from "./support/start-troupe";
import { startSite } from "./support/static-site";

const [troupe, site] = await Promise.all([startTroupe(), startSite()]);
afterAll(() => {
  site.close();
  return troupe.stop();
});

const victim = await setUpVictim(await apiUser(await request.newContext(), troupe.url), site.url);
const outsider = await setUpVictim(await apiUser(await request.newContext(), troupe.url), site.url, "other");
const stranger = { request: await request.newContext() };

/** Calls a row of the table on the victim's things. A caller who has a visitor token of their own sends it. */
async function call(route, caller, headers = {}) {
  const [method, pattern] = route.split(" ");
  const { body, params } = ACCESS[route];
  const values = { ...victim.params, ...params?.(victim) };
  const path = pattern.replace(/:(\w+)(?:\{.+\})?|\[(\w+)\]/g, (_, api, page) => values[api ?? page]);
  expect(path).not.toContain("undefined");

  const data = await body?.(victim);
  const response = await caller.request.fetch(troupe.url + path, {
    method: method === "PAGE" ? "GET" : method,
    headers: { ...(caller.token && { authorization: `Bearer ${caller.token}` }), ...headers },
    maxRedirects: 0,
    ...(data instanceof FormData ? { multipart: data } : { data }),
  });
  return { status: response.status(), headers: response.headers(), text: await response.text() };
}

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`.replaceAll("\\", "/"));

it("has a row for every route and page, and there are no server actions", () => {
  const files = [...filesUnder("app"), ...filesUnder("lib")].filter((file) => /\.tsx?$/.test(file));
  const source = (file) => readFileSync(file, "utf8");
  const pathOf = (file) => file.replace(/^app|\/\([^/]+\)|\/(?:page|route)\.tsx?$/g, "") || "/";
  const own = files.filter(
    (file) => /^app\/(?:.*\/)?(?:page|route)\.tsx?$/.test(file) && !source(file).includes("@/lib/api/app"),
  );

  const routes = new Set([
    ...app.routes
      .filter(({ method }) => method !== "ALL" && method !== "OPTIONS")
      .map(({ method, path }) => `${method} ${path}`),
    ...own.map(
      (file) => `${file.includes("/page.") ? "PAGE" : "GET"} ${pathOf(file).replace("[...nextauth]", "session")}`,
    ),
  ]);
  expect(Object.keys(ACCESS).sort()).toEqual([...routes].sort());
  expect(files.filter((file) => /["']use server["']/.test(source(file)))).toEqual([]);
});

it("describes every API route in its reference", async () => {
  const { paths } = await (await stranger.request.get(`${troupe.url}/api/v1/openapi.json`)).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const expected = Object.keys(ACCESS)
    .filter((route) => / \/(?:r|api\/v1)\/(?!openapi)/.test(route))
    .map((route) => route.replace(/:(\w+)(?:\{.+\})?/g, "{$1}"));
  expect(described.sort()).toEqual(expected.sort());
});

const STATUSES = {
  [OPEN]: { stranger: [200, 302], outsider: [200, 302, 307] },
  [SIGNED_IN]: { stranger: [401], outsider: [200] },
  [MEMBERS]: { stranger: [401, 404], outsider: [404] },
  [VISITOR]: { stranger: [401], outsider: [401] },
};

describe.each(Object.entries(ACCESS))("%s", (route, { access }) => {
  const isPage = route.startsWith("PAGE");

  it.each(Object.entries({ stranger, outsider }))("shows the %s nothing private", async (who, caller) => {
    const { status, text } = await call(route, caller);
    expect(text).not.toContain(PRIVATE_MARK);
    if (!isPage || access === OPEN || (access === SIGNED_IN && who === "outsider"))
      expect(STATUSES[access][who]).toContain(status);
    // A page that has begun to stream can no longer set its status, and says what happened in its body.
    else
      expect(`${status} ${text}`).toMatch(
        who === "stranger" ? /^307 |NEXT_REDIRECT/ : /^404 |NEXT_HTTP_ERROR_FALLBACK;404/,
      );
  });

  if (!/^(?:GET|PAGE)/.test(route) && access !== VISITOR && !route.includes("/chat/")) {
    it("refuses a member's cookie sent from another origin", async () => {
      expect((await call(route, victim, { origin: "http://localhost:1" })).status).toBe(403);
    });
  }
  if (route !== "GET /sandbox") {
    it("cannot be framed", async () => {
      expect((await call(route, stranger)).headers["content-security-policy"]).toContain("frame-ancestors 'none'");
    });
  }
});

it.each(["/r/:publisher/toastmaster/2.0.0/manifest.json", "/api/v1/skills/:publisher/toastmaster?version=2.0.0"])(
  "hides a private release at %s",
  async (pattern) => {
    const url = troupe.url + pattern.replace(":publisher", victim.address);
    for (const caller of [stranger, outsider]) expect((await caller.request.get(url)).status()).toBe(404);
  },
);

it("keeps another workspace from taking a private release or draft into its own", async () => {
  const { releaseId, params } = victim;
  const attempts = [
    [`/workspaces/${outsider.workspaceId}/forks`, { releaseId }],
    [`/agents/${outsider.agentId}/skills`, { releaseId }],
    [`/agents/${outsider.agentId}/skill-review`, { draftId: params.draftId }],
  ];
  for (const [path, body] of attempts) await expect(outsider.call("POST", path, body)).rejects.toThrow("not_found");
});

// Last, because some of these delete what the rows above need. They prove that the refusals were about access.
describe("the member", () => {
  const rows = Object.keys(ACCESS).sort((a, b) => (ACCESS[a].last ?? 0) - (ACCESS[b].last ?? 0));
  it.each(rows)("can %s", async (route) => {
    const { status, text } = await call(route, victim);
    expect(ACCESS[route].memberGets ?? [200, 302, 307], text).toContain(status);
    expect(text).not.toContain("NEXT_HTTP_ERROR_FALLBACK");
  });
});
