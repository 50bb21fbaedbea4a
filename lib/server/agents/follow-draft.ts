import { isDeepStrictEqual } from "node:util";
import type { Address } from "@/lib/skill/bundle";
import { signedKey } from "@/lib/skill/lock";
import { intersect, widens } from "@/lib/skill/permissions";
import { bundleView, permissionsSchema } from "../bundles/bundle-view";
import type { Bundle as BundleRow, Release } from "../db/generated/client";
import { instance } from "../instance/instance";
import { removeUnneeded } from "./dependencies";

/**
 * Moves the agents that use a draft on to its new files, or to its release. When those ask for more, or for other
 * dependencies, the agent keeps what it has until an owner enables the draft again.
 */
export async function followDraft(draftId: string, bundle: BundleRow, release?: Release): Promise<void> {
  const next = bundleView(bundle);
  await instance().db.$transaction(async (tx) => {
    for (const skill of await tx.agentSkill.findMany({ where: { draftId }, include: { bundle: true } })) {
      const current = bundleView(skill.bundle);
      if (widens(current.permissions, next.permissions) || !isDeepStrictEqual(current.dependencies, next.dependencies))
        continue;

      const key = release ? signedKey(release.publisher as Address, release.name) : skill.key;
      const source = release ? { releaseId: release.id, draftId: null } : {};
      const permissions = { ...intersect(permissionsSchema.parse(skill.permissions), next.permissions) };
      await tx.agentSkill.deleteMany({ where: { agentId: skill.agentId, key, id: { not: skill.id } } });
      await tx.agentSkill.update({
        where: { id: skill.id },
        data: { ...source, key, bundleId: bundle.id, permissions, mainThread: false },
      });
      await removeUnneeded(tx, skill.agentId);
    }
  });
}
