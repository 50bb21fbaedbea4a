import type { Bundle, Files, Source } from "@/lib/skill/bundle";
import { encodeJson } from "@/lib/skill/json-file";
import { isShownError } from "../app-error";
import { type RemoteBundle, remoteBundle } from "../bundles/remote-bundle";
import { type BundleFields, bundleFields } from "../bundles/store-bundle";
import { describeFiles, storedSource } from "../bundles/stored-files";
import { type DraftRow, draftPath } from "../drafts/draft-view";
import { instance } from "../instance/instance";
import { listVersions } from "../registry/get-skill";

export interface FoundSkill {
  row: BundleFields;
  place: { releaseId: string } | { draftId: string } | { origin: string };
  /** Files from another host, which are not in the store yet. */
  copied?: Files;
}

export interface SkillFinder {
  sourceAt(uri: string): Source;
  /** Where the bundle that was verified at this address lives. */
  locate(uri: string, bundle: Bundle): Promise<FoundSkill>;
}

/** Finds skills by address for one workspace: this instance's in its database, and any other over the network. */
export function createSkillFinder(workspaceId: string, draft?: DraftRow): SkillFinder {
  const { db, url } = instance();
  const remotes = new Map<string, RemoteBundle>();
  const remoteAt = (uri: string) => remotes.get(uri) ?? (remotes.set(uri, remoteBundle(uri)).get(uri) as RemoteBundle);
  const registryPath = (uri: string) =>
    uri.startsWith(`${url}/r/`) ? uri.slice(url.length).split("/").slice(2, -1) : undefined;

  async function findLocal(uri: string): Promise<FoundSkill | undefined> {
    if (draft?.bundle && uri === url + draftPath(draft.id)) return { row: draft.bundle, place: { draftId: draft.id } };
    const [publisher, name, version, ...rest] = registryPath(uri) ?? [];
    if (!publisher || !name || !version || rest.length > 0) return undefined;
    const release = await db.release.findFirst({
      where: {
        publisher: publisher.toLowerCase(),
        name,
        version,
        OR: [{ visibility: { not: "private" } }, { workspaceId }],
      },
      include: { bundle: true },
    });
    return release ? { row: release.bundle, place: { releaseId: release.id } } : undefined;
  }

  async function versionsFile(uri: string) {
    const [publisher = "", name = ""] = registryPath(uri) ?? [];
    try {
      return encodeJson({
        versions: await listVersions({ workspaceId }, { publisher: publisher.toLowerCase(), name }),
      });
    } catch (error) {
      if (isShownError(error)) return undefined;
      throw error;
    }
  }

  return {
    sourceAt(uri) {
      if (!uri.startsWith(`${url}/`)) return remoteAt(uri).source;
      let local: ReturnType<typeof findLocal> | undefined;
      return async (path) => {
        local ??= findLocal(uri);
        const found = await local;
        if (found) return storedSource(found.row)(path);
        return path === "versions.json" ? versionsFile(uri) : undefined;
      };
    },
    async locate(uri, bundle) {
      const local = await findLocal(uri);
      if (local) return local;
      const copied = await remoteAt(uri).copy(bundle);
      return { row: bundleFields(bundle, describeFiles(copied)), place: { origin: uri }, copied };
    },
  };
}
