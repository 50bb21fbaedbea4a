import rcompare from "semver/functions/rcompare.js";
import { z } from "zod";
import { type Hex, INSTRUCTIONS } from "@/lib/skill/bundle";
import { notFound } from "../app-error";
import type { Actor } from "../auth/actor";
import { fileSchema, fileViews } from "../bundles/bundle-view";
import { readStoredFile } from "../bundles/stored-files";
import { hexSchema, timeSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { outranks } from "./create-release";
import { findRelease } from "./find-release";
import { releasePath, releaseSchema, releaseView, visibilitySchema } from "./release-view";

export const versionSchema = z.object({
  version: z.string(),
  status: z.literal("active"),
  visibility: visibilitySchema,
  uri: z.string(),
  digest: hexSchema,
  publishedAt: timeSchema,
});

export const skillSchema = releaseSchema.extend({
  instructions: z.string(),
  files: z.array(fileSchema),
  versions: z.array(versionSchema),
});
export type SkillView = z.output<typeof skillSchema>;

interface SkillName {
  publisher: string;
  name: string;
}

/** Who is asking: a wallet, a workspace that is resolving its own dependencies, or anyone. */
type Viewer = Actor | { workspaceId: string } | null;

/**
 * The versions that the viewer may see, highest first. An outsider sees the unlisted ones only while none is public:
 * until then the skill's own URL is the link that its author hands out.
 */
export async function listVersions(viewer: Viewer, { publisher, name }: SkillName): Promise<SkillView["versions"]> {
  const { db, url } = instance();
  const own = !viewer
    ? []
    : ["address" in viewer ? { workspace: { members: { some: { address: viewer.address } } } } : viewer];
  const listed = await db.listing.findUnique({ where: { publisher_name: { publisher, name } } });
  const releases = await db.release.findMany({
    where: { publisher, name, OR: [{ visibility: listed ? "public" : "unlisted" }, ...own] },
    include: { bundle: { select: { digest: true } } },
  });
  if (releases.length === 0) throw notFound("That skill");
  return releases
    .sort((a, b) => rcompare(a.version, b.version))
    .map((release) => ({
      version: release.version,
      status: "active",
      visibility: release.visibility,
      uri: url + releasePath(release),
      digest: release.bundle.digest as Hex,
      publishedAt: release.createdAt.toISOString(),
    }));
}

/** One release in full. Without a version, it is the one that the marketplace lists, or else the highest. */
export async function getSkill(actor: Actor | null, wanted: SkillName & { version?: string }): Promise<SkillView> {
  const { publisher, name } = wanted;
  const versions = await listVersions(actor, wanted);
  const listed = versions.filter(({ visibility }) => visibility === "public");
  const latest = (listed.length > 0 ? listed : versions).reduce((a, b) => (outranks(b.version, a.version) ? b : a));
  const version = wanted.version ?? latest.version;

  const release = await findRelease(actor, { publisher_name_version: { publisher, name, version } });
  const instructions = new TextDecoder().decode((await readStoredFile(release.bundle, INSTRUCTIONS)).bytes);
  return { ...releaseView(release), instructions, files: fileViews(release.bundle), versions };
}
