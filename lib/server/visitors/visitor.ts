import { createHash, randomBytes } from "node:crypto";
import { z } from "zod";
import type { NewVisitor } from "@/lib/runtime/turn-protocol";
import type { Address } from "@/lib/skill/bundle";
import { requireAgent } from "../agents/load-agent";
import { AppError } from "../app-error";
import type { Actor } from "../auth/actor";
import { type Mind, publishedMind, workingMind } from "../brain/mind";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { DAY_MS } from "../usage/day";
import { limitRate } from "../usage/limit-rate";
import { type Role, roleIn } from "../workspaces/access";
import { requireAllowedOrigin } from "./allowed-origins";

export const newVisitorSchema = z.object({ token: z.string(), hasModel: z.boolean() }) satisfies z.ZodType<NewVisitor>;

/** Someone whose token has been checked. To the brain's functions it is what an Actor is to the workspace's. */
export interface Visitor {
  id: string;
  mind: Mind;
  /** The role of the member who is previewing. */
  previewRole?: Role;
}

const hashOf = (token: string) => createHash("sha256").update(token).digest("hex");

async function issue({ agentId, endpoint }: Mind, previewBy?: Address): Promise<NewVisitor> {
  const token = randomBytes(32).toString("base64url");
  await instance().db.visitor.create({ data: { id: newId(), agentId, tokenHash: hashOf(token), previewBy } });
  return { token, hasModel: endpoint !== null };
}

export async function createVisitor(agentId: string, origin: string | undefined): Promise<NewVisitor> {
  const mind = await publishedMind(agentId);
  requireAllowedOrigin(mind.settings.allowedOrigins, origin);
  await limitRate(`visitors:${agentId}`, mind.settings.agentMessagesPerMinute, "new visitors");
  return issue(mind);
}

/** Talks to the working copy, for a day and while the actor is a member. */
export async function createPreviewVisitor(actor: Actor, agentId: string): Promise<NewVisitor> {
  await requireAgent(actor, agentId, "viewer");
  await limitRate(`previews:${actor.address}`, 60, "new previews");
  return issue(await workingMind(agentId), actor.address);
}

export async function requireVisitor(agentId: string, token: string, origin: string | undefined): Promise<Visitor> {
  const unknown = () =>
    new AppError("unauthenticated", "This visitor token is not valid for this agent. Get a new one.");
  const { db } = instance();
  const row = await db.visitor.findUnique({ where: { tokenHash: hashOf(token) } });
  if (row?.agentId !== agentId) throw unknown();
  if (row.previewBy === null) {
    const mind = await publishedMind(agentId);
    requireAllowedOrigin(mind.settings.allowedOrigins, origin);
    return { id: row.id, mind };
  }
  const agent = await db.agent.findUnique({ where: { id: agentId }, select: { workspaceId: true } });
  const previewRole = await roleIn({ address: row.previewBy as Address }, agent?.workspaceId);
  if (!previewRole || Date.now() - row.createdAt.getTime() > DAY_MS) throw unknown();
  return { id: row.id, mind: await workingMind(agentId), previewRole };
}
