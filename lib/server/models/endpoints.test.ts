import { inspect } from "node:util";
import pino from "pino";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { API_KEY, newAgent, newMock, PROVIDERS, signedIn, withLocalInstance } from "../brain/testing/chat-scenario";
import { instance } from "../instance/instance";
import { newMember, newUser } from "../testing/scenario";

withLocalInstance();
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function changeInstance(changes) {
  const before = { ...instance() };
  Object.assign(instance(), changes);
  onTestFinished(() => Object.assign(instance(), before));
}

const inputFor = (model, changes) => ({ provider: "openai", baseUrl: model.baseUrl, model: "mock-1", ...changes });

test("one call allows a local server, and only its host and port", async () => {
  const [owner, model, other] = [await signedIn(await newUser()), await newMock(), await newMock()];
  const { id } = await owner.api("POST", `/workspaces/${owner.workspaceId}/models`, inputFor(model));
  const check = () => owner.api("POST", `/models/${id}/test`);
  expect(await check()).toMatchObject({ ok: false, fix: "allow-local" });
  expect(model.requests).toEqual([]);

  expect((await owner.api("POST", `/models/${id}/allow-local`)).localHost).toBe(model.host);
  expect(await check()).toMatchObject({ ok: true, message: "mock-1 answered." });
  await expect(instance().fetch(model.baseUrl)).rejects.toThrow("not public");

  model.reply({ status: 307, headers: { location: `${other.baseUrl}/chat/completions` } });
  expect((await check()).message).toContain("redirect");
  expect((await owner.api("PUT", `/models/${id}`, inputFor(other))).localHost).toBeNull();
  expect((await check()).fix).toBe("allow-local");
  expect(other.requests).toEqual([]);
});

test.each([{ listensOnLoopback: false }, { url: "http://troupe.example:4280" }])(
  "on an instance with %j, an earlier allowance ends and the refusal names the operator's setting",
  async (changes) => {
    const { owner, model, endpoint } = await newAgent();
    changeInstance(changes);
    const named = expect.stringContaining("TROUPE_ALLOW_PRIVATE_HOSTS");
    expect(await owner.api("POST", `/models/${endpoint.id}/test`)).toMatchObject({
      ok: false,
      fix: null,
      message: named,
    });
    expect(await owner.api("POST", `/models/${endpoint.id}/allow-local`)).toMatchObject({
      status: 403,
      error: { message: named },
    });
    expect(model.requests).toEqual([]);
  },
);

test("a stored key outlasts a change of model, and never goes to a new address", async () => {
  const [{ owner, model, endpoint }, other] = [await newAgent(), await newMock()];
  const path = `/models/${endpoint.id}`;
  await owner.api("PUT", path, inputFor(model, { model: "mock-2", baseUrl: `${model.baseUrl}/` }));
  await owner.api("POST", `${path}/test`);
  expect(model.requests[0]).toMatchObject({ key: API_KEY, body: { model: "mock-2" } });

  expect((await owner.api("PUT", path, inputFor(other))).error.message).toContain("never goes to a new address");
  expect((await owner.api("PUT", path, inputFor(other, { apiKey: null }))).hasKey).toBe(false);
  await owner.api("POST", `${path}/allow-local`);
  await owner.api("POST", `${path}/test`);
  expect(other.requests.map(({ key }) => key)).toEqual([undefined]);
});

test("an endpoint with no key is never lent the operator's", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", "sk-of-the-operator");
  const { owner, model, endpoint } = await newAgent({ provider: "anthropic", endpoint: { apiKey: null } });
  await owner.api("POST", `/models/${endpoint.id}/test`);
  expect(model.requests[0].key).toBe("");
});

test.each([
  [{ status: 401 }, "refused the key"],
  [{ status: 404 }, "no such model"],
  [{ status: 429, message: "You exceeded your current quota" }, "out of credit"],
  [{ cut: "close" }, "broke off"],
])("the connection test explains %j", async (reply, words) => {
  const { owner, model, endpoint } = await newAgent();
  model.reply(reply);
  expect(await owner.api("POST", `/models/${endpoint.id}/test`)).toMatchObject({
    ok: false,
    message: expect.stringContaining(words),
  });
});

test("the connection test tries the embedding model too", async () => {
  const { owner, model, endpoint } = await newAgent({ endpoint: { embeddingModel: "mock-embed" } });
  model.reply({ text: "OK" }, { status: 404 });
  expect((await owner.api("POST", `/models/${endpoint.id}/test`)).message).toContain("not the embedding model");
  expect((await owner.api("POST", `/models/${endpoint.id}/test`)).ok).toBe(true);
});

test.each(PROVIDERS)("the key is in no response, log or row, even when %s echoes it", async (provider) => {
  const seen = [];
  changeInstance({ log: pino({ level: "debug" }, { write: (line) => seen.push(line) }) });
  for (const level of ["log", "info", "warn", "error"])
    vi.spyOn(console, level).mockImplementation((...args) => seen.push(args));
  const { owner, path, model, endpoint, visit, preview, keyOf } = await newAgent({
    provider,
    bundles: [makeBundle({ permissions: { llm: true } })],
  });
  const visitors = [await visit(), await preview()];

  for (const status of [400, 401, 500]) {
    model.fallback = { status, message: `No luck with ${API_KEY}` };
    seen.push(await owner.api("POST", `/models/${endpoint.id}/test`));
    for (const visitor of visitors) {
      seen.push(await visitor.say("Hello"), await visitor.messages());
      seen.push(await visitor.api("POST", "/llm/complete", { skill: keyOf("toastmaster"), prompt: "Hi" }));
      seen.push(await owner.api("GET", `/conversations/${visitor.conversationId}`));
    }
  }
  for (const read of [
    `/workspaces/${owner.workspaceId}/models`,
    path,
    `${path}/brain`,
    `${path}/prompt`,
    `${path}/published`,
  ]) {
    seen.push(await owner.api("GET", read));
  }
  seen.push(endpoint, await owner.api("PUT", `/models/${endpoint.id}`, inputFor(model, { apiKey: `${API_KEY} x` })));
  seen.push(await instance().db.modelEndpoint.findMany(), await instance().db.message.findMany());

  const all = inspect(seen, { depth: null, maxArrayLength: null, maxStringLength: null });
  expect(all).toContain("A model request failed");
  expect(all).toContain("No luck with [key]");
  expect(all).not.toContain(API_KEY);
});

test("of all visitors only an owner's preview learns what the provider said", async () => {
  const { owner, model, visit, preview } = await newAgent();
  model.fallback = { status: 400, message: "Unknown region" };
  for (const visitor of [await visit(), await preview(await signedIn(await newMember(owner, "editor")))]) {
    expect(JSON.stringify([await visitor.say("Hello"), await visitor.messages()])).not.toMatch(
      /Unknown region|127\.0\.0\.1/,
    );
  }
  expect((await (await preview()).say("Hello")).last.detail).toContain("Unknown region");
});

test("an agent uses the endpoint that it names, of its own workspace only, and else the first", async () => {
  const [{ owner, path, model, endpoint }, foreign] = [await newAgent(), await newAgent()];
  const second = await owner.api("POST", `/workspaces/${owner.workspaceId}/models`, inputFor(model));
  expect((await owner.api("GET", `${path}/brain`)).model.id).toBe(endpoint.id);
  expect((await owner.api("PATCH", `${path}/brain`, { endpointId: second.id })).model.id).toBe(second.id);
  expect((await owner.api("PATCH", `${path}/brain`, { endpointId: foreign.endpoint.id })).status).toBe(404);
  await owner.api("DELETE", `/models/${second.id}`);
  expect((await owner.api("GET", `${path}/brain`)).model.id).toBe(endpoint.id);
});

test.each([
  [{ baseUrl: "localhost:11434" }, "baseUrl"],
  [{ baseUrl: "https://user:secret@example.com/v1" }, "no credentials"],
  [{ provider: "anthropic", embeddingModel: "any" }, "Anthropic has no embedding"],
])("refuses %j", async (changes, words) => {
  const owner = await signedIn(await newUser());
  const { error } = await owner.api("POST", `/workspaces/${owner.workspaceId}/models`, {
    provider: "openai",
    model: "m",
    ...changes,
  });
  expect(error.message).toContain(words);
});
