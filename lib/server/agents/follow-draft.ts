import type { Address } from "@/lib/skill/bundle";
import { signedKey } from "@/lib/skill/lock";
import { widens } from "@/lib/skill/permissions";
import { bundleView, permissionsSchema } from "../bundles/bundle-view";
import type { Bundle as BundleRow, Release } from "../db/generated/client";
import { instance } from "../instance/instance";

/** Moves the agents that use a draft on to its new files, or to its release. One that would need a wider grant waits. */
export async function followDraft(draftId: string, bundle: BundleRow, release?: Release): Promise<void> {
  const { permissions } = bundleView(bundle);
  await instance().db.$transaction(async (tx) => {
    for (const skill of await tx.agentSkill.findMany({ where: { draftId } })) {
      if (widens(permissionsSchema.parse(skill.permissions), permissions)) continue;
      const key = release ? signedKey(release.publisher as Address, release.name) : skill.key;
      const source = release ? { releaseId: release.id, draftId: null } : {};
      await tx.agentSkill.deleteMany({ where: { agentId: skill.agentId, key, id: { not: skill.id } } });
      await tx.agentSkill.update({
        where: { id: skill.id },
        data: { ...source, key, bundleId: bundle.id, permissions },
      });
    }
  });
}
