import type { Actor } from "../auth/actor";
import { instance } from "../instance/instance";
import { requireWorkspace } from "../workspaces/access";
import { type ReleaseView, releaseView } from "./release-view";

/** All that a workspace has published, newest first. */
export async function listReleases(actor: Actor, workspaceId: string): Promise<ReleaseView[]> {
  await requireWorkspace(actor, workspaceId, "viewer");
  const releases = await instance().db.release.findMany({
    where: { workspaceId },
    include: { bundle: true },
    orderBy: { createdAt: "desc" },
  });
  return releases.map(releaseView);
}
