import { z } from "zod";
import type { Actor } from "../auth/actor";
import { bundleSchema, bundleView, fileSchema, fileViews } from "../bundles/bundle-view";
import { lockEntry, lockedSkill, lockedSkillSchema } from "../bundles/lock-entry";
import type { Bundle as BundleRow, Draft } from "../db/generated/client";
import { timeSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { type Role, requireRole } from "../workspaces/access";

const problemSchema = z.object({
  severity: z.enum(["error", "warning"]),
  file: z.string(),
  field: z.string().optional(),
  line: z.int().optional(),
  message: z.string(),
});

export const draftSchema = z.object({
  id: z.string(),
  workspaceId: z.string(),
  name: z.string(),
  files: z.array(fileSchema),
  problems: z.array(problemSchema),
  bundle: bundleSchema.nullable().describe("Null while any problem is an error."),
  lock: lockedSkillSchema.nullable().describe("Loads the draft into a member's preview."),
  updatedAt: timeSchema,
});
export type DraftView = z.output<typeof draftSchema>;

export type DraftRow = Draft & { bundle: BundleRow | null };

export const draftKey = (draftId: string) => `draft/${draftId}`;

export const isDraftKey = (key: string) => key.startsWith(draftKey(""));
export const draftPath = (draftId: string) => `/api/v1/drafts/${draftId}/files/`;

export async function requireDraft(actor: Actor, id: string, needed: Role): Promise<DraftRow> {
  const draft = await instance().db.draft.findUnique({ where: { id }, include: { bundle: true } });
  return requireRole(actor, needed, draft, "That draft");
}

export function draftView(draft: DraftRow): DraftView {
  const { id, workspaceId, name, bundle } = draft;
  return {
    id,
    workspaceId,
    name,
    files: fileViews(draft),
    problems: JSON.parse(draft.problems),
    bundle: bundle && bundleView(bundle),
    lock: bundle && lockedSkill(lockEntry(bundle, { key: draftKey(id), path: draftPath(id) })),
    updatedAt: draft.updatedAt.toISOString(),
  };
}
