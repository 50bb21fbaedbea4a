import { EventSourceParserStream } from "eventsource-parser/stream";
import { encode } from "next-auth/jwt";
import { beforeAll, onTestFinished } from "vitest";
import { app } from "@/lib/api/app";
import { enableSkill } from "../../agents/enable-skill";
import { authCookie } from "../../auth/cookies";
import { startSignIn } from "../../auth/sign-ins";
import { instance } from "../../instance/instance";
import { startMockModel } from "../../models/testing/mock-model";
import { newUser, publish, withSeededInstance } from "../../testing/scenario";

export const API_KEY = "sk-mock-4f9a1c7e2b8d";
export const PROVIDERS = ["openai", "anthropic"];

/** An instance on a developer's machine, where an owner may allow a local model server. */
export function withLocalInstance() {
  withSeededInstance();
  beforeAll(() => {
    instance().listensOnLoopback = true;
  });
}

export function send(method, path, { body, headers, signal } = {}) {
  return app.request(`/api/v1${path}`, {
    method,
    signal,
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** Gives `(method, path, body) => ({ status, ...answer })`. */
export const caller =
  (headers, prefix = "") =>
  async (method, path, body) => {
    const response = await send(method, prefix + path, { body, headers });
    return { status: response.status, ...(await response.json()) };
  };

export async function signedIn(user) {
  const token = await encode({ token: { sub: await startSignIn(user.address) }, secret: instance().secret });
  const cookie = `${authCookie("session").name}=${token}`;
  return { ...user, cookie, api: caller({ cookie }) };
}

export async function newMock() {
  const mock = await startMockModel();
  onTestFinished(mock.close);
  return mock;
}

export const eventsOf = async function* (response) {
  const parsed = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { data } of parsed) yield JSON.parse(data);
};

/** The rest of a turn's events, with its text and its last event. */
export async function readTurn(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  return { events, text: events.map((event) => event.text ?? "").join(""), last: events.at(-1) };
}

/** A page with a token, which stays in one conversation. */
export function visitorWith(agentId, token, loaded) {
  const headers = { authorization: `Bearer ${token}` };
  const visitor = {
    token,
    page: { loaded, installed: [] },
    conversationId: undefined,
    api: caller(headers, `/agents/${agentId}/chat`),
    post: (input, signal) =>
      send("POST", `/agents/${agentId}/chat/turns`, {
        headers,
        signal,
        body: { conversationId: visitor.conversationId, input, page: visitor.page },
      }),
    async turn(input) {
      const response = await visitor.post(input);
      if (!response.ok) return { status: response.status, headers: response.headers, ...(await response.json()) };
      const turn = await readTurn(eventsOf(response));
      visitor.conversationId = turn.events[0].conversationId;
      return turn;
    },
    /** Sends a message, and gives the rest of the events once the first text has arrived. */
    async begin(text, signal) {
      const events = eventsOf(await visitor.post({ type: "message", text }, signal));
      visitor.conversationId = (await events.next()).value.conversationId;
      while ((await events.next()).value.type !== "text");
      return events;
    },
    say: (text) => visitor.turn({ type: "message", text }),
    answer: (calls, result = { ok: true }) =>
      visitor.turn({ type: "results", results: calls.map(({ id }) => ({ id, result })) }),
    messages: async () => (await visitor.api("GET", "")).conversation.messages,
  };
  return visitor;
}

/** A published agent with the starter skills and these bundles. With `provider: null` it has no model. */
export async function newAgent({ provider = "openai", bundles = [], settings = {}, endpoint: extra = {} } = {}) {
  const owner = await signedIn(await newUser());
  const { agentId, workspaceId } = owner;
  const path = `/agents/${agentId}`;
  const model = await newMock();
  const input = { provider, baseUrl: model.baseUrl, model: "mock-1", apiKey: API_KEY, ...extra };
  const endpoint = provider && (await owner.api("POST", `/workspaces/${workspaceId}/models`, input));
  if (endpoint) await owner.api("POST", `/models/${endpoint.id}/allow-local`);
  for (const files of bundles) await enableSkill(owner, agentId, { releaseId: (await publish(owner, files)).id });
  await owner.api("PATCH", `${path}/brain`, settings);
  const { skills } = (await owner.api("POST", `${path}/publish`)).preview;
  const keys = skills.map(({ key }) => key);
  return {
    owner,
    model,
    endpoint,
    path,
    keyOf: (name) => skills.find((skill) => skill.name === name).key,
    visit: async () => visitorWith(agentId, (await caller()("POST", `${path}/chat/visitors`)).token, keys),
    preview: async (member = owner) =>
      visitorWith(agentId, (await member.api("POST", `${path}/preview-visitors`)).token, keys),
    usage: () => owner.api("GET", `${path}/usage`),
  };
}
