import { notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { readStoredFile, type ServedFile } from "../bundles/stored-files";
import type { Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { roleIn } from "../workspaces/access";
import type { ReleaseRow } from "./release-view";

/** A private release exists only for the members of the workspace that published it. */
export async function findRelease(actor: Actor | null, where: Prisma.ReleaseWhereUniqueInput): Promise<ReleaseRow> {
  const release = await instance().db.release.findUnique({ where, include: { bundle: true } });
  if (!release || (release.visibility === "private" && !(await roleIn(actor, release.workspaceId)))) {
    throw notFound("That release");
  }
  return release;
}

/** A file at a release's plain bundle URL, which is the same for everyone and so never serves a private one. */
export async function readReleaseFile(
  release: { publisher: string; name: string; version: string },
  path: string,
): Promise<ServedFile> {
  const { bundle } = await findRelease(null, { publisher_name_version: release });
  return readStoredFile(bundle, path);
}
