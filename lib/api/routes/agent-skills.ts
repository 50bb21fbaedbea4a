import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { trustSettingsSchema } from "@/lib/server/agents/agent-trust";
import { agentSchema } from "@/lib/server/agents/agent-view";
import { setTrust, trustPublisher } from "@/lib/server/agents/edit-agent";
import { adjustSkill, adjustSkillSchema, disableSkill } from "@/lib/server/agents/edit-skill";
import { enableSkill, enableSkillSchema } from "@/lib/server/agents/enable-skill";
import { reviewSchema, reviewSkill, skillSourceSchema } from "@/lib/server/agents/review-skill";
import { addressSchema } from "@/lib/server/field-schemas";
import { answers, createRouter, idParams, jsonBody, signedIn } from "../route";

const changesAgent = { ...signedIn, responses: answers(agentSchema) };
const params = idParams("agentId");

export const agentSkillRoutes = createRouter()
  .openapi(
    createRoute({
      ...signedIn,
      method: "post",
      path: "/agents/{agentId}/skill-review",
      summary: "See all that enabling a skill would add and grant, changing nothing",
      request: { params, body: jsonBody(skillSourceSchema) },
      responses: answers(reviewSchema),
    }),
    async (c) => c.json(await reviewSkill(c.var.actor, c.req.valid("param").agentId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...changesAgent,
      method: "patch",
      path: "/agents/{agentId}/skills/{skillId}",
      summary: "Change a skill's grants or settings",
      request: { params: idParams("agentId", "skillId"), body: jsonBody(adjustSkillSchema) },
    }),
    async (c) => {
      const { agentId, skillId } = c.req.valid("param");
      return c.json(await adjustSkill(c.var.actor, agentId, skillId, c.req.valid("json")), 200);
    },
  )
  .openapi(
    createRoute({
      ...changesAgent,
      method: "post",
      path: "/agents/{agentId}/skills",
      summary: "Enable a release, a draft or a URL with its dependencies, granting what they ask for",
      request: { params, body: jsonBody(enableSkillSchema) },
    }),
    async (c) => c.json(await enableSkill(c.var.actor, c.req.valid("param").agentId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...changesAgent,
      method: "delete",
      path: "/agents/{agentId}/skills/{skillId}",
      summary: "Take a skill off an agent",
      request: { params: idParams("agentId", "skillId") },
    }),
    async (c) => {
      const { agentId, skillId } = c.req.valid("param");
      return c.json(await disableSkill(c.var.actor, agentId, skillId), 200);
    },
  )
  .openapi(
    createRoute({
      ...changesAgent,
      method: "put",
      path: "/agents/{agentId}/trust",
      summary: "Set the trust policy, for the published revision too",
      request: { params, body: jsonBody(trustSettingsSchema) },
    }),
    async (c) => c.json(await setTrust(c.var.actor, c.req.valid("param").agentId, c.req.valid("json")), 200),
  )
  .openapi(
    createRoute({
      ...changesAgent,
      method: "post",
      path: "/agents/{agentId}/trust/publishers",
      summary: "Trust one more publisher, moving from owned-only to whitelist if need be",
      request: { params, body: jsonBody(z.strictObject({ publisher: addressSchema })) },
    }),
    async (c) =>
      c.json(await trustPublisher(c.var.actor, c.req.valid("param").agentId, c.req.valid("json").publisher), 200),
  );
