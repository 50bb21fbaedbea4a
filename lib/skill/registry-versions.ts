import compare from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import validVersion from "semver/functions/valid.js";
import * as z from "zod/mini";
import type { Source } from "./bundle";
import { checkFields, parseJson } from "./json-file";
import { SkillError } from "./skill-error";

const VERSIONS = "versions.json";

const schema = z.object({
  versions: z.array(
    z.object({
      version: z.string().check(z.refine((text) => validVersion(text) !== null, 'must be a version such as "1.0.0".')),
      status: z.enum(["active", "deprecated", "yanked", "revoked"]),
      uri: z.string(),
      digest: z.string(),
    }),
  ),
});

export type ListedVersion = z.output<typeof schema>["versions"][number];

/** The releases behind `/r/PUBLISHER/NAME/`. Undefined for any other address, which is a plain bundle. */
export async function listVersions(uri: string, source: Source): Promise<ListedVersion[] | undefined> {
  const bytes = /\/r\/[^/]+\/[^/]+\/$/.test(uri) ? await source(VERSIONS) : undefined;
  return bytes && checkFields(VERSIONS, parseJson(VERSIONS, bytes), schema).versions;
}

/** The newest active match, else the newest deprecated one. A yanked release needs an exact pin; a revoked one never installs. */
export function pickVersion(uri: string, versions: ListedVersion[], ranges: readonly string[]): ListedVersion {
  const matches = versions
    .filter(({ version }) => ranges.every((range) => satisfies(version, range)))
    .sort((a, b) => compare(b.version, a.version));
  const pinned = ranges.some((range) => validVersion(range) !== null);
  const [picked] = ["active", "deprecated", ...(pinned ? ["yanked"] : [])].flatMap((wanted) =>
    matches.filter(({ status }) => status === wanted),
  );
  if (picked) return picked;
  const listed = versions.slice(0, 20).map(({ version, status }) => `${version} (${status})`);
  const wanted = ranges.join(" and ");
  throw new SkillError(
    "invalid_bundle",
    `No release at ${uri} can meet ${wanted}. It has ${listed.join(", ") || "none"}.`,
  );
}
