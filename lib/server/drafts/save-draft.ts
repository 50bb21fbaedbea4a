import { parse } from "jsonc-parser";
import { importBundle } from "@/lib/formats/import-bundle";
import { readUpload } from "@/lib/formats/read-upload";
import { type Files, MANIFEST } from "@/lib/skill/bundle";
import { isModestJson } from "@/lib/skill/json-file";
import { unpackBundle } from "@/lib/skill/pack-bundle";
import { removeUnneeded } from "../agents/dependencies";
import { followDraft } from "../agents/follow-draft";
import { AppError } from "../app-error";
import type { Actor } from "../auth/actor";
import { storeBundle } from "../bundles/store-bundle";
import { loadFiles, storeFiles } from "../bundles/stored-files";
import { toStorable } from "../field-schemas";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { findRelease } from "../registry/find-release";
import { requireWorkspace } from "../workspaces/access";
import { type DraftView, draftView, requireDraft } from "./draft-view";

/** A draft is named even while its manifest is broken, from as much of it as can be read. */
function nameOf(files: Files): string {
  const manifest = files.get(MANIFEST);
  const name: unknown = manifest && isModestJson(manifest) && parse(new TextDecoder().decode(manifest))?.name;
  return (typeof name === "string" && toStorable(name.trim().slice(0, 64))) || "Untitled skill";
}

async function storeContents(saved: Files) {
  if (saved.size === 0) throw new AppError("invalid_request", "There are no files in that upload.");
  const checked = await importBundle(saved);
  const files = await storeFiles(checked.files);
  const bundle = checked.bundle && (await storeBundle(checked.bundle, files));
  return {
    name: nameOf(checked.files),
    files,
    problems: JSON.stringify(checked.problems),
    bundleId: bundle?.id ?? null,
  };
}

async function insertDraft(workspaceId: string, files: Files): Promise<DraftView> {
  const data = { id: newId(), workspaceId, ...(await storeContents(files)) };
  return draftView(await instance().db.draft.create({ data, include: { bundle: true } }));
}

export async function createDraft(actor: Actor, workspaceId: string, uploads: File[]): Promise<DraftView> {
  await requireWorkspace(actor, workspaceId, "editor");
  return insertDraft(workspaceId, await readUpload(uploads));
}

/** Copies a release into a draft that the actor can sign as their own. */
export async function forkRelease(actor: Actor, workspaceId: string, releaseId: string): Promise<DraftView> {
  await requireWorkspace(actor, workspaceId, "editor");
  const { bundle } = await findRelease(actor, { id: releaseId });
  return insertDraft(workspaceId, unpackBundle(await loadFiles(bundle)));
}

export async function replaceDraftFiles(actor: Actor, draftId: string, uploads: File[]): Promise<DraftView> {
  await requireDraft(actor, draftId, "editor");
  const data = await storeContents(await readUpload(uploads));
  const draft = await instance().db.draft.update({ where: { id: draftId }, data, include: { bundle: true } });
  if (draft.bundle) await followDraft(draftId, draft.bundle);
  return draftView(draft);
}

/** Also takes the draft off the agents that were trying it. */
export async function deleteDraft(actor: Actor, draftId: string): Promise<void> {
  await requireDraft(actor, draftId, "editor");
  await instance().db.$transaction(async (tx) => {
    const users = await tx.agentSkill.findMany({ where: { draftId } });
    await tx.draft.deleteMany({ where: { id: draftId } });
    for (const { agentId } of users) await removeUnneeded(tx, agentId);
  });
}
