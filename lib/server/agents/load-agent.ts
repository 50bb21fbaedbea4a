import type { Actor } from "../auth/actor";
import type { Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { type Role, requireRole } from "../workspaces/access";
import { WITH_OWNERS } from "./agent-trust";

export const WITH_LATEST_REVISION = { orderBy: { number: "desc" }, take: 1 } as const;

export const WHOLE_AGENT = {
  workspace: WITH_OWNERS,
  revisions: WITH_LATEST_REVISION,
  skills: {
    include: { bundle: true, release: true, draft: { select: { bundleId: true } } },
    orderBy: [{ createdAt: "asc" }, { key: "asc" }],
  },
} satisfies Prisma.AgentInclude;

export type AgentRow = Prisma.AgentGetPayload<{ include: typeof WHOLE_AGENT }>;
export type AgentSkillRow = AgentRow["skills"][number];

/** Reads the agent inside a transaction by writing its row, so that changes to one agent take turns. */
export function holdAgent(tx: Prisma.TransactionClient, id: string): Promise<AgentRow> {
  return tx.agent.update({ where: { id }, data: { updatedAt: new Date() }, include: WHOLE_AGENT });
}

export async function requireAgent(actor: Actor, id: string, needed: Role): Promise<AgentRow & { role: Role }> {
  const agent = await instance().db.agent.findUnique({ where: { id }, include: WHOLE_AGENT });
  return requireRole(actor, needed, agent, "That agent");
}
