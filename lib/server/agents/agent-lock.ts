import { judgeTrust, type Refusal, type Trust } from "@/lib/skill/trust";
import { configSchema, permissionsSchema } from "../bundles/bundle-view";
import { type LockEntry, lockEntry } from "../bundles/lock-entry";
import type { Revision } from "../db/generated/client";
import { isDraftKey } from "../drafts/draft-view";
import { releasePath } from "../registry/release-view";
import type { AgentSkillRow } from "./load-agent";

/** What has no public URL is served through the agent that runs it. */
export function entryOfSkill(skill: AgentSkillRow): LockEntry {
  const { agentId, key, bundle, release, dependencies, mainThread } = skill;
  const isOpen = release !== null && release.visibility !== "private";
  const path = isOpen ? releasePath(release) : `/api/v1/agents/${agentId}/bundles/${bundle.id}/`;
  return lockEntry(bundle, {
    key,
    path,
    dependencies,
    mainThread,
    permissions: permissionsSchema.parse(skill.permissions),
    config: configSchema.parse(skill.config),
  });
}

export function lockOfRevision(revision: Revision): LockEntry[] {
  return revision.lock as unknown as LockEntry[];
}

/** A draft is not judged: it runs only in its own workspace's preview, and no revision can hold one. */
export function refusalOf(entry: LockEntry, trust: Trust): Refusal | null {
  return isDraftKey(entry.key) ? null : judgeTrust(entry, trust);
}
