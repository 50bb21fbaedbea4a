import { AppError, notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { instance } from "../instance/instance";

/** From the fewest rights to the most. */
export const ROLES = ["viewer", "editor", "owner"] as const;
export type Role = (typeof ROLES)[number];

export async function roleIn(actor: Actor | null, workspaceId: string | null | undefined): Promise<Role | undefined> {
  if (!actor || !workspaceId) return undefined;
  const where = { workspaceId_address: { workspaceId, address: actor.address } };
  return (await instance().db.member.findUnique({ where }))?.role;
}

/** Gives the row back when the actor has at least this role in its workspace. To an outsider it does not exist. */
export async function requireRole<Row extends { workspaceId: string }>(
  actor: Actor,
  needed: Role,
  row: Row | null,
  what: string,
): Promise<Row & { role: Role }> {
  const role = await roleIn(actor, row?.workspaceId);
  if (!row || !role) throw notFound(what);
  if (ROLES.indexOf(role) < ROLES.indexOf(needed)) {
    throw new AppError("forbidden", `This needs the ${needed} role in the workspace, and yours is ${role}.`);
  }
  return { ...row, role };
}

export async function requireWorkspace(actor: Actor, workspaceId: string, needed: Role): Promise<void> {
  await requireRole(actor, needed, { workspaceId }, "That workspace");
}
