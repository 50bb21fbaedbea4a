import { assertTrusted } from "@/lib/skill/trust";
import { AppError } from "../app-error";
import type { Actor } from "../auth/actor";
import type { Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { entryOfSkill } from "./agent-lock";
import { trustOf } from "./agent-trust";
import { type AgentView, hasUnpublishedChanges } from "./agent-view";
import { holdAgent, requireAgent } from "./load-agent";
import { profileOf } from "./profile";
import { getAgent } from "./read-agents";

/** Freezes the working copy as the revision that embeds show. With nothing changed, it makes no new one. */
export async function publishAgent(actor: Actor, agentId: string): Promise<AgentView> {
  await requireAgent(actor, agentId, "editor");
  await instance().db.$transaction(async (tx) => {
    const agent = await holdAgent(tx, agentId);
    const drafts = agent.skills.filter(({ draftId }) => draftId !== null).map(({ bundle }) => bundle.name);
    if (drafts.length > 0) {
      throw new AppError(
        "unsigned_drafts",
        `Drafts run only in the preview. Sign or remove ${drafts.join(", ")} first.`,
      );
    }
    const lock = agent.skills.map(entryOfSkill);
    for (const entry of lock) assertTrusted(entry, trustOf(agent));
    if (!hasUnpublishedChanges(agent)) return;

    const number = (agent.revisions[0]?.number ?? 0) + 1;
    await tx.revision.create({
      data: { agentId, number, profile: profileOf(agent), lock: lock as unknown as Prisma.InputJsonArray },
    });
  });
  return getAgent(actor, agentId);
}
