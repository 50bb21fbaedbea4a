import { expect, test } from "vitest";
import { caller, newAgent, send, signedIn, visitorWith, withLocalInstance } from "../brain/testing/chat-scenario";
import { instance } from "../instance/instance";
import { newMember, newUser } from "../testing/scenario";

withLocalInstance();

const SITE = "https://shop.example";

test("a token is stored hashed, sets no cookie, and is good for one agent", async () => {
  const [{ path }, other] = [await newAgent(), await newAgent()];
  const response = await send("POST", `${path}/chat/visitors`);
  const { token } = await response.json();
  expect(response.headers.has("set-cookie")).toBe(false);
  expect(JSON.stringify(await instance().db.visitor.findMany())).not.toContain(token);

  const asVisitor = caller({ authorization: `Bearer ${token}` });
  expect(await asVisitor("GET", `${path}/chat`)).toEqual({ status: 200, hasModel: true, conversation: null });
  expect((await asVisitor("GET", `${other.path}/chat`)).status).toBe(401);
  expect((await asVisitor("GET", `${path}/brain`)).status).toBe(401);
  expect((await other.owner.api("GET", `${other.path}/chat`)).status).toBe(401);
});

test("an unpublished agent has no visitors but its members", async () => {
  const owner = await signedIn(await newUser());
  expect((await caller()("POST", `/agents/${owner.agentId}/chat/visitors`)).status).toBe(404);
  const { token } = await owner.api("POST", `/agents/${owner.agentId}/preview-visitors`);
  expect((await visitorWith(owner.agentId, token, []).say("Hello")).last.reason).toBe("done");
});

test("a preview talks to the working copy, and only while its member is one", async () => {
  const { owner, path, model, visit, preview } = await newAgent();
  await owner.api("PATCH", path, { persona: "You are a pirate." });
  const member = await signedIn(await newMember(owner, "viewer"));
  const previewer = await preview(member);
  await previewer.say("Hello");
  await (await visit()).say("Hello");
  expect(model.requests.map(({ system }) => system.includes("pirate"))).toEqual([true, false]);

  await instance().db.member.deleteMany({ where: { workspaceId: owner.workspaceId, address: member.address } });
  expect((await previewer.say("Hello")).status).toBe(401);
});

test("a site may chat once the owner adds it, and no longer once it is taken off", async () => {
  const { owner, path } = await newAgent();
  const arrive = (origin) => send("POST", `${path}/chat/visitors`, { headers: { origin } });
  const statuses = (origins) => Promise.all(origins.map(async (origin) => (await arrive(origin)).status));
  expect(await statuses([instance().url, "http://127.0.0.1:5173", "http://[::1]:3000"])).toEqual([200, 200, 200]);
  const refusal = await arrive(SITE);
  expect(refusal.headers.get("access-control-allow-origin")).toBe("*");
  expect((await refusal.json()).error).toMatchObject({
    code: "origin_refused",
    message: expect.stringContaining(SITE),
  });

  const { allowedOrigins } = await owner.api("PATCH", `${path}/brain`, {
    allowedOrigins: ["https://Shop.example:443/cart", "https://*.docs.example"],
  });
  expect(allowedOrigins).toEqual([SITE, "https://*.docs.example"]);
  expect(await statuses([SITE, "https://en.docs.example"])).toEqual([200, 200]);
  const alike = [
    "http://shop.example",
    `${SITE}:8443`,
    `${SITE}.other.example`,
    "https://mydocs.example",
    "http://localhost.other.example",
    "null",
  ];
  expect(await statuses(alike)).toEqual(alike.map(() => 403));

  const { token } = await (await arrive(SITE)).json();
  await owner.api("PATCH", `${path}/brain`, { allowedOrigins: [] });
  expect((await caller({ origin: SITE, authorization: `Bearer ${token}` })("GET", `${path}/chat`)).status).toBe(403);
  expect((await owner.api("PATCH", `${path}/brain`, { allowedOrigins: ["shop.example"] })).status).toBe(400);
});

test("only a visitor's routes are open to other sites, and never with cookies", async () => {
  const { owner, path } = await newAgent({ settings: { allowedOrigins: ["*"] } });
  const headers = {
    origin: SITE,
    "access-control-request-method": "POST",
    "access-control-request-headers": "authorization",
  };
  const preflight = await send("OPTIONS", `${path}/chat/turns`, { headers });
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get("access-control-allow-headers")).toContain("Authorization");
  expect(preflight.headers.has("access-control-allow-credentials")).toBe(false);
  expect((await send("OPTIONS", `${path}/preview-visitors`, { headers })).ok).toBe(false);
  expect((await caller({ origin: SITE, cookie: owner.cookie })("POST", `${path}/preview-visitors`)).status).toBe(403);

  const { token } = await caller({ origin: SITE })("POST", `${path}/chat/visitors`);
  const turn = await visitorWith(owner.agentId, token, []).post({ type: "message", text: "Hello" });
  expect(Object.fromEntries(turn.headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "cache-control": "no-store, no-transform",
  });
  await turn.text();
});

test("each of the owner's routes needs its role", async () => {
  const { owner, path, model, endpoint, visit } = await newAgent();
  const visitor = await visit();
  await visitor.say("Hello");
  const input = { provider: "openai", baseUrl: model.baseUrl, model: "mock-1" };
  const forMembers = [
    ["GET", `${path}/brain`],
    ["GET", `${path}/prompt`],
    ["GET", `${path}/usage`],
    ["POST", `${path}/preview-visitors`],
  ];
  const forOwners = [
    ["PATCH", `${path}/brain`, {}],
    ["GET", `${path}/conversations`],
    ["GET", `/conversations/${visitor.conversationId}`],
    ["DELETE", `/conversations/${visitor.conversationId}`],
    ["DELETE", `${path}/conversations`],
    ["GET", `/workspaces/${owner.workspaceId}/models`],
    ["POST", `/workspaces/${owner.workspaceId}/models`, input],
    ["PUT", `/models/${endpoint.id}`, input],
    ["POST", `/models/${endpoint.id}/test`],
    ["POST", `/models/${endpoint.id}/allow-local`],
    ["DELETE", `/models/${endpoint.id}`],
  ];
  const expected = [
    [caller(), 401, 401],
    [(await signedIn(await newUser())).api, 404, 404],
    [(await signedIn(await newMember(owner, "viewer"))).api, 200, 403],
    [(await signedIn(await newMember(owner, "editor"))).api, 200, 403],
    [owner.api, 200, 200],
  ];
  for (const [api, asMember, asOwner] of expected) {
    for (const route of [...forMembers, ...forOwners]) {
      expect((await api(...route)).status, route.slice(0, 2).join(" ")).toBe(
        forMembers.includes(route) ? asMember : asOwner,
      );
    }
  }
});
