import type { Actor } from "../auth/actor";
import { readStoredFile, type ServedFile } from "../bundles/stored-files";
import { instance } from "../instance/instance";
import { requireWorkspace } from "../workspaces/access";
import { type DraftView, draftView, requireDraft } from "./draft-view";

export async function listDrafts(actor: Actor, workspaceId: string): Promise<DraftView[]> {
  await requireWorkspace(actor, workspaceId, "viewer");
  const drafts = await instance().db.draft.findMany({
    where: { workspaceId },
    include: { bundle: true },
    orderBy: { updatedAt: "desc" },
  });
  return drafts.map(draftView);
}

export async function getDraft(actor: Actor, draftId: string): Promise<DraftView> {
  return draftView(await requireDraft(actor, draftId, "viewer"));
}

export async function readDraftFile(actor: Actor, draftId: string, path: string): Promise<ServedFile> {
  return readStoredFile(await requireDraft(actor, draftId, "viewer"), path);
}
