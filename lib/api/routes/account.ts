import { createRoute } from "@hono/zod-openapi";
import { setCookie } from "hono/cookie";
import { z } from "zod";
import { authCookie } from "@/lib/server/auth/cookies";
import { issueNonce, NONCE_SECONDS } from "@/lib/server/auth/nonce";
import { addressSchema } from "@/lib/server/field-schemas";
import { listWorkspaces, workspaceSchema } from "@/lib/server/workspaces/list-workspaces";
import { answers, createRouter, signedIn } from "../route";

export const accountRoutes = createRouter()
  .openapi(
    createRoute({
      method: "post",
      path: "/auth/nonce",
      summary: "Start a sign-in",
      description: "The nonce works once, for ten minutes, and only together with the cookie that this sets.",
      responses: answers(z.object({ nonce: z.string() })),
    }),
    async (c) => {
      const { nonce, browserKey } = await issueNonce();
      const { name, options } = authCookie("nonce");
      setCookie(c, name, browserKey, { ...options, maxAge: NONCE_SECONDS });
      return c.json({ nonce }, 200);
    },
  )
  .openapi(
    createRoute({
      ...signedIn,
      method: "get",
      path: "/me",
      summary: "Get the signed-in wallet and its workspaces",
      responses: answers(z.object({ address: addressSchema, workspaces: z.array(workspaceSchema) })),
    }),
    async (c) => c.json({ address: c.var.actor.address, workspaces: await listWorkspaces(c.var.actor) }, 200),
  );
