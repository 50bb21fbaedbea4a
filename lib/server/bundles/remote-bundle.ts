import type { Bundle, Bytes, Files, Source } from "@/lib/skill/bundle";
import { formatBytes, LIMITS } from "@/lib/skill/limits";
import { isBundlePath, plainPath } from "@/lib/skill/path";
import { SkillError } from "@/lib/skill/skill-error";
import { uriSource } from "@/lib/skill/uri-source";
import { instance } from "../instance/instance";

const TIMEOUT_MS = 30_000;
const PARALLEL_FILES = 8;
const MAX_GUESSES = 50;
const ASSET_LITERAL =
  /(?<=["'`])[\w./ -]{1,200}\.(?:json|gl(?:b|tf)|vrma?|bin|md|txt|csv|png|jpe?g|webp|svg|mp3|ogg|wav)(?=["'`])/gi;

export interface RemoteBundle {
  source: Source;
  /** Fetches the rest of the verified bundle's files, and gives them all. */
  copy(bundle: Bundle): Promise<Files>;
}

/** A static host cannot be asked what it holds. Where no signed list says, the paths that the code spells out do. */
function assetPaths({ manifest, signer, code }: Bundle): string[] {
  const spelled = signer ? [] : (code?.match(ASSET_LITERAL) ?? []);
  const paths = [...Object.keys(manifest.integrity ?? {}), ...[...new Set(spelled)].slice(0, MAX_GUESSES)];
  return [...new Set(paths.map(plainPath))].filter(isBundlePath);
}

/** A bundle on another host. Each file is fetched once, so the bytes that are kept are the bytes that were verified. */
export function remoteBundle(uri: string): RemoteBundle {
  const fetch = (url: string) => instance().fetch(url, { timeoutMs: TIMEOUT_MS, maxBytes: LIMITS.fileBytes });
  const remote = uriSource(uri, { fetch, timeoutMs: TIMEOUT_MS });
  const files = new Map<string, Bytes>();
  let total = 0;
  const past = (limit: string) => new SkillError("too_large", `${uri} is past the limit of ${limit} for a bundle.`);

  const source: Source = async (path) => {
    if (files.has(path)) return files.get(path);
    const bytes = await remote(path);
    if (!bytes) return undefined;
    total += bytes.length;
    if (total > LIMITS.bundleBytes) throw past(formatBytes(LIMITS.bundleBytes));
    files.set(path, bytes);
    return bytes;
  };

  return {
    source,
    async copy(bundle) {
      const paths = assetPaths(bundle).filter((path) => !files.has(path));
      if (files.size + paths.length > LIMITS.files) throw past(`${LIMITS.files} files`);
      for (let start = 0; start < paths.length; start += PARALLEL_FILES) {
        await Promise.all(paths.slice(start, start + PARALLEL_FILES).map((path) => bundle.read(path)));
      }
      return files;
    },
  };
}
