import { createHash } from "node:crypto";
import { BUILT_IN_TOOLS } from "@/lib/runtime/built-in-tools";
import type { Address, Bundle, BundleHead } from "@/lib/skill/bundle";
import { CAPABILITIES } from "@/lib/skill/capabilities";
import { checkRequires } from "@/lib/skill/check-requires";
import { signedKey } from "@/lib/skill/lock";
import { type ResolvedSkill, resolveSkills, withoutInstalled } from "@/lib/skill/resolve-skills";
import { toSkillUri } from "@/lib/skill/skill-uri";
import { AppError, notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { detailsOf } from "../bundles/bundle-view";
import { draftKey, draftPath, isDraftKey, requireDraft } from "../drafts/draft-view";
import { instance } from "../instance/instance";
import { findRelease } from "../registry/find-release";
import { releasePath } from "../registry/release-view";
import { dependentsOf, unneeded } from "./dependencies";
import type { AgentRow, AgentSkillRow } from "./load-agent";
import { createSkillFinder, type FoundSkill } from "./skill-finder";

export type SkillSource = { releaseId: string } | { draftId: string } | { url: string; version?: string };

export interface PlannedSkill extends FoundSkill, ResolvedSkill {}

export interface Plan {
  /** What the agent does not have yet: dependencies first, and the skill itself last. */
  skills: PlannedSkill[];
  /** Other versions of the skill, which make way for it. */
  replaced: AgentSkillRow[];
  /** Dependencies that only those needed. Any that the new version needs too are in `skills` again. */
  outgrown: AgentSkillRow[];
  /** Names these exact files, so that what an owner reviewed is what gets enabled. */
  seal: string;
}

interface Identity {
  key: string;
  name: string;
  uri?: string;
}

async function findStart(actor: Actor, agent: AgentRow, source: SkillSource) {
  const { url } = instance();
  if ("url" in source) return { uri: toSkillUri(source.url), version: source.version };
  if ("releaseId" in source) {
    const release = await findRelease(actor, { id: source.releaseId });
    if (release.visibility === "private" && release.workspaceId !== agent.workspaceId) throw notFound("That release");
    const { publisher, name } = release;
    return { uri: url + releasePath(release), identity: { key: signedKey(publisher as Address, name), name } };
  }
  const draft = await requireDraft(actor, source.draftId, "viewer");
  if (draft.workspaceId !== agent.workspaceId) throw notFound("That draft");
  if (!draft.bundle) throw new AppError("invalid_bundle", "This draft has errors. Fix them before you try it.");
  return { uri: url + draftPath(draft.id), draft, identity: { key: draftKey(draft.id), name: draft.bundle.name } };
}

/** Of a skill that is already there, resolution reads only the manifest, the tools and the digest. */
function asInstalled({ key, origin, release, bundle, dependencies }: AgentSkillRow): ResolvedSkill {
  const uri = release ? instance().url + releasePath(release) : (origin ?? key);
  return { key, uri, dependencies, bundle: { ...detailsOf(bundle), digest: bundle.digest } as Bundle };
}

/** The actor's drafts and releases of one name are versions of one skill, and so is whatever one URL serves. */
function isVersionOf({ key, name, uri }: Identity, other: AgentSkillRow, actor: Actor): boolean {
  const isOwn = (candidate: string) => isDraftKey(candidate) || candidate === signedKey(actor.address, name);
  return other.key === key || other.origin === uri || (other.bundle.name === name && isOwn(key) && isOwn(other.key));
}

/** Works out what enabling a skill would do, and changes nothing. `admit` judges each skill but the workspace's own draft. */
export async function planSkills(
  actor: Actor,
  agent: AgentRow,
  source: SkillSource,
  admit: (head: BundleHead) => void,
): Promise<Plan> {
  const { draft, identity, ...start } = await findStart(actor, agent, source);
  const finder = createSkillFinder(agent.workspaceId, draft);
  const versionsOf = (skill: Identity) => agent.skills.filter((other) => isVersionOf(skill, other, actor));

  // Other versions of the skill are set aside, with what only they need, so that an update can move all of it.
  const earlier = identity
    ? versionsOf(identity)
    : agent.skills.filter((skill) => asInstalled(skill).uri.startsWith(start.uri));
  const outgrown = unneeded(agent.skills.filter((skill) => !earlier.includes(skill)));
  const staying = (leaving: AgentSkillRow[]) =>
    agent.skills.filter((skill) => !leaving.includes(skill) && !outgrown.includes(skill)).map(asInstalled);

  const resolved = await resolveSkills(start, {
    sourceAt: finder.sourceAt,
    installed: staying(earlier),
    admit: (head, uri) => (draft && uri === start.uri ? undefined : admit(head)),
  });
  const last = resolved.pop() as ResolvedSkill;
  const root = { ...last, key: identity?.key ?? last.key };
  const replaced = versionsOf({ key: root.key, name: root.bundle.manifest.name, uri: root.uri });
  for (const skill of replaced.filter(({ key, bundle }) => key !== root.key || bundle.digest !== root.bundle.digest)) {
    const [dependent] = dependentsOf(skill, agent.skills);
    if (!dependent) continue;
    const { name, version } = skill.bundle;
    throw new AppError(
      "conflict",
      `${dependent.bundle.name} depends on ${name} ${version}. Remove it before you change ${name}.`,
    );
  }

  const kept = staying(replaced);
  const added = withoutInstalled([...resolved, root], kept);
  const bundles = [...kept, ...added].map(({ bundle }) => bundle);
  const offered = {
    capabilities: Object.values(CAPABILITIES).flat(),
    skills: bundles.map(({ manifest }) => manifest.name),
    tools: [...BUILT_IN_TOOLS, ...bundles.flatMap(({ tools }) => tools)].map(({ name }) => name),
  };
  for (const { bundle } of added) checkRequires(bundle.manifest, offered);

  const skills = await Promise.all(
    added.map(async (skill) => ({ ...skill, ...(await finder.locate(skill.uri, skill.bundle)) })),
  );
  return {
    skills,
    replaced,
    outgrown,
    seal: createHash("sha256")
      .update(skills.map(({ row }) => row.id).join())
      .digest("hex"),
  };
}
