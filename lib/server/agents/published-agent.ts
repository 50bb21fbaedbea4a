import { AppError, notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { readStoredFile, type ServedFile } from "../bundles/stored-files";
import { instance } from "../instance/instance";
import { lockOfRevision, refusalOf } from "./agent-lock";
import { trustOf, WITH_OWNERS } from "./agent-trust";
import { type Description, describeAgent } from "./describe-agent";
import { WITH_LATEST_REVISION } from "./load-agent";
import type { Profile } from "./profile";

async function findPublished(id: string) {
  const include = { workspace: WITH_OWNERS, revisions: WITH_LATEST_REVISION };
  const agent = await instance().db.agent.findUnique({ where: { id }, include });
  const revision = agent?.revisions[0];
  return revision && { profile: revision.profile as Profile, lock: lockOfRevision(revision), trust: trustOf(agent) };
}

/** The latest revision, judged by the agent's trust policy as it is now. Open to anyone. */
export async function getPublishedAgent(agentId: string): Promise<Description> {
  const published = await findPublished(agentId);
  if (!published)
    throw new AppError("not_found", "No published agent has this id. Check agent-id, or publish the agent.");
  return describeAgent(agentId, published.profile, published.lock, published.trust);
}

/** A file of a skill with no public URL: for anyone while the published agent runs it, else for members alone. */
export async function readAgentFile(
  actor: Actor | null,
  agentId: string,
  bundleId: string,
  path: string,
): Promise<ServedFile> {
  const { db } = instance();
  const published = await findPublished(agentId);
  const isLive = published?.lock.some((entry) => entry.bundleId === bundleId && !refusalOf(entry, published.trust));
  const inWorkingCopy = (address: string) =>
    db.agentSkill.findFirst({ where: { agentId, bundleId, agent: { workspace: { members: { some: { address } } } } } });
  if (!isLive && !(actor && (await inWorkingCopy(actor.address)))) throw notFound("That skill");
  return readStoredFile(await db.bundle.findUniqueOrThrow({ where: { id: bundleId } }), path);
}
