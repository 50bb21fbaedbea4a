import { releaseTypedData } from "@/lib/skill/release-typed-data";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { formOf } from "./api-user";

/** Anyone may call it. */
export const OPEN = "open";
/** Any signed-in wallet may, and gets only what is its own. */
export const SIGNED_IN = "signed in";
/** Only members of the workspace that owns the thing. */
export const MEMBERS = "members";
/** Only the holder of one of this agent's visitor tokens. */
export const VISITOR = "visitor";

/** In every private thing of the victim's, and so in no answer to anyone else. */
export const PRIVATE_MARK = "for-members-only";

const message = { input: { type: "message", text: "Hello" }, page: { loaded: [], installed: [] } };

/** Gives a user one of everything, and the values of the routes' parameters that name those things. */
export async function setUpVictim(user, modelUrl, mark = PRIVATE_MARK) {
  const { call, agentId, workspaceId } = user;
  const agent = `/agents/${agentId}`;
  await call("PATCH", agent, { persona: mark });
  await call("POST", `${agent}/publish`);
  await user.publish(makeBundle());
  const hidden = await user.publish(makeBundle({ version: "2.0.0", description: mark }), "private");
  const draft = await user.upload(makeBundle({ name: "drafted", description: mark }));
  const { skills, preview } = await call("POST", `${agent}/skills`, { draftId: draft.id });

  const { token } = await call("POST", `${agent}/chat/visitors`);
  const chat = (path, data) =>
    user.request.post(`${new URL(hidden.uri).origin}/api/v1${agent}/chat/${path}`, {
      data,
      headers: { authorization: `Bearer ${token}` },
    });
  await (await chat("turns", { ...message, input: { type: "message", text: mark } })).text();
  const conversationId = (await call("GET", `${agent}/conversations`)).items[0].id;
  const { messages } = await call("GET", `/conversations/${conversationId}`);
  const model = { provider: "openai", baseUrl: modelUrl, model: mark };

  const params = {
    workspaceId,
    agentId,
    draftId: draft.id,
    skillId: skills[0].id,
    bundleId: preview.skills.at(-1).uri.split("/").at(-2),
    publisher: user.address,
    name: "toastmaster",
    version: "1.0.0",
    path: "manifest.json",
    conversationId,
    messageId: messages.at(-1).id,
    modelId: (await call("POST", `/workspaces/${workspaceId}/models`, model)).id,
  };
  return { ...user, token, params, model, releaseId: hidden.id };
}

async function signature({ call, wallet, params }) {
  const { message: release } = await call("GET", `/drafts/${params.draftId}/signing-request`);
  return {
    visibility: "private",
    digest: release.digest,
    signature: await wallet.signTypedData(releaseTypedData(release)),
  };
}

const open = { access: OPEN };
const members = (body = undefined) => ({ access: MEMBERS, body });
const visitor = (body = undefined) => ({ access: VISITOR, body });
const files = () => formOf(makeBundle({ name: "drafted", description: PRIVATE_MARK }));
const release = ({ releaseId }) => ({ releaseId });
const agentPage = { access: MEMBERS, params: ({ agentId }) => ({ id: agentId }) };
/** A visitor who got in is told that the skill has no grant (403), or that the built-in model is off (409). */
const llm = (body, status) => ({ ...visitor(() => ({ skill: "none", ...body })), memberGets: [status] });

/** Who may call each route and page. `last` orders the rows that use up what others need. */
export const ACCESS = {
  "PAGE /": open,
  "PAGE /sign-in": open,
  "PAGE /skills": open,
  "PAGE /skills/[publisher]/[name]": open,
  "PAGE /agents": { access: SIGNED_IN },
  "PAGE /models": { access: SIGNED_IN },
  "PAGE /studio": { access: SIGNED_IN },
  "PAGE /studio/[id]": { access: MEMBERS, params: ({ params }) => ({ id: params.draftId }) },
  "PAGE /agents/[id]": agentPage,
  "PAGE /agents/[id]/brain": agentPage,
  "PAGE /agents/[id]/limits": agentPage,
  "PAGE /agents/[id]/usage": agentPage,
  "PAGE /agents/[id]/conversations": agentPage,
  "PAGE /agents/[id]/conversations/[conversationId]": agentPage,

  "GET /sandbox": open,
  "GET /api/health": open,
  "GET /api/auth/session": open,
  "GET /api/v1/openapi.json": open,
  "POST /api/v1/auth/nonce": open,
  "GET /api/v1/me": { access: SIGNED_IN },

  "GET /api/v1/skills": open,
  "GET /api/v1/skills/:publisher/:name": open,
  "GET /r/:publisher/:name/versions.json": open,
  "GET /r/:publisher/:name/:version/": open,
  "GET /r/:publisher/:name/:version/:path{.+}": open,

  "GET /api/v1/workspaces/:workspaceId/agents": members(),
  "POST /api/v1/workspaces/:workspaceId/agents": members(() => ({})),
  "GET /api/v1/agents/:agentId": members(),
  "PATCH /api/v1/agents/:agentId": members(() => ({ name: "Renamed" })),
  "DELETE /api/v1/agents/:agentId": { ...members(), last: 9 },
  "POST /api/v1/agents/:agentId/publish": { ...members(), last: 2 },
  "GET /api/v1/agents/:agentId/published": open,
  "GET /api/v1/agents/:agentId/bundles/:bundleId/:path{.+}": members(),
  "POST /api/v1/agents/:agentId/skill-review": members(release),
  "POST /api/v1/agents/:agentId/skills": { ...members(release), last: 3 },
  "PATCH /api/v1/agents/:agentId/skills/:skillId": members(() => ({ config: {} })),
  "DELETE /api/v1/agents/:agentId/skills/:skillId": { ...members(), last: 3 },
  "PUT /api/v1/agents/:agentId/trust": members(() => ({ policy: "any", whitelist: [] })),
  "POST /api/v1/agents/:agentId/trust/publishers": members(({ address }) => ({ publisher: address })),

  "GET /api/v1/workspaces/:workspaceId/drafts": members(),
  "POST /api/v1/workspaces/:workspaceId/drafts": members(files),
  "POST /api/v1/workspaces/:workspaceId/forks": members(release),
  "GET /api/v1/workspaces/:workspaceId/releases": members(),
  "GET /api/v1/drafts/:draftId": members(),
  "PUT /api/v1/drafts/:draftId/files": members(files),
  "GET /api/v1/drafts/:draftId/files/:path{.+}": members(),
  "GET /api/v1/drafts/:draftId/signing-request": members(),
  "POST /api/v1/drafts/:draftId/publish": { ...members(signature), last: 1 },
  "DELETE /api/v1/drafts/:draftId": { ...members(), last: 3 },

  "GET /api/v1/workspaces/:workspaceId/models": members(),
  "POST /api/v1/workspaces/:workspaceId/models": members(({ model }) => model),
  "PUT /api/v1/models/:modelId": members(({ model }) => model),
  "POST /api/v1/models/:modelId/test": members(),
  "POST /api/v1/models/:modelId/allow-local": { ...members(), last: 3 },
  "DELETE /api/v1/models/:modelId": { ...members(), last: 4 },
  "GET /api/v1/agents/:agentId/brain": members(),
  "PATCH /api/v1/agents/:agentId/brain": members(() => ({ useModel: false })),
  "GET /api/v1/agents/:agentId/prompt": members(),
  "GET /api/v1/agents/:agentId/usage": members(),
  "POST /api/v1/agents/:agentId/preview-visitors": members(),
  "GET /api/v1/agents/:agentId/conversations": members(),
  "GET /api/v1/conversations/:conversationId": members(),
  "DELETE /api/v1/conversations/:conversationId": { ...members(), last: 5 },
  "DELETE /api/v1/agents/:agentId/conversations": { ...members(), last: 7 },

  "POST /api/v1/agents/:agentId/chat/visitors": open,
  "GET /api/v1/agents/:agentId/chat": visitor(),
  "GET /api/v1/agents/:agentId/chat/conversations/:conversationId": visitor(),
  "POST /api/v1/agents/:agentId/chat/conversations/:conversationId/stop": visitor(),
  "DELETE /api/v1/agents/:agentId/chat/conversations/:conversationId": {
    ...visitor(),
    last: 6,
    memberGets: [200, 404],
  },
  "POST /api/v1/agents/:agentId/chat/calls": visitor(() => ({ tool: "wave", args: {}, result: { ok: true } })),
  "PUT /api/v1/agents/:agentId/chat/messages/:messageId/thumb": visitor(() => ({ thumb: "up" })),
  "POST /api/v1/agents/:agentId/chat/turns": visitor(() => message),
  "POST /api/v1/agents/:agentId/chat/llm/complete": llm({ prompt: "Hello" }, 403),
  "POST /api/v1/agents/:agentId/chat/llm/embed": llm({ text: "Hello" }, 409),
};
