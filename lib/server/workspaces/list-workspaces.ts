import { z } from "zod";
import { notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { instance } from "../instance/instance";
import { ROLES } from "./access";

export const workspaceSchema = z.object({ id: z.string(), name: z.string(), role: z.enum(ROLES) });
export type WorkspaceView = z.output<typeof workspaceSchema>;

export async function listWorkspaces({ address }: Actor): Promise<WorkspaceView[]> {
  const memberships = await instance().db.member.findMany({
    where: { address },
    include: { workspace: true },
    orderBy: { createdAt: "asc" },
  });
  return memberships.map(({ workspace, role }) => ({ id: workspace.id, name: workspace.name, role }));
}

/** The workspace that the wallet got when it first signed in. */
export async function homeWorkspace(actor: Actor): Promise<WorkspaceView> {
  const [first] = await listWorkspaces(actor);
  if (!first) throw notFound("Your workspace");
  return first;
}
