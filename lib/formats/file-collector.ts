import type { Bytes, Files } from "@/lib/skill/bundle";
import { formatBytes, LIMITS } from "@/lib/skill/limits";
import { isBundlePath } from "@/lib/skill/path";
import { fileError } from "@/lib/skill/skill-error";

/** What operating systems and tools leave in a folder. In a zip, the return that ends macOS's "Icon" reads as ♪. */
const CLUTTER =
  /(?:^|\/)(?:__MACOSX|node_modules|\.git|\.DS_Store|\._[^/]*|Icon[\r♪]|[^/]*:Zone\.Identifier|Thumbs\.db|desktop\.ini)(?:\/|$)/i;

export interface FileCollector {
  files: Files;
  /** Limits are checked against `size` first, so `read` is never called for a file that is refused or left out. */
  add(path: string, size: number, read: () => Promise<Bytes>): Promise<void>;
}

/** Gathers a bundle's files from a folder or an archive, refusing unsafe paths and anything past the limits. */
export function createFileCollector(): FileCollector {
  const files = new Map<string, Bytes>();
  const pathByLowerCase = new Map<string, string>();
  let total = 0;

  return {
    files,
    async add(written, size, read) {
      const path = written.replaceAll("\\", "/").replace(/^(?:\.\/)+/, "");
      if (CLUTTER.test(path)) return;
      if (!isBundlePath(path)) throw fileError("invalid_bundle", written, "is not a safe path inside a bundle.");

      const twin = pathByLowerCase.get(path.toLowerCase());
      if (twin)
        throw fileError(
          "invalid_bundle",
          path,
          twin === path ? "is there twice." : `differs from ${twin} only in case.`,
        );
      pathByLowerCase.set(path.toLowerCase(), path);

      total += size;
      const past = (limit: string) => fileError("too_large", path, `is past the limit of ${limit}.`);
      if (size > LIMITS.fileBytes) throw past(`${formatBytes(LIMITS.fileBytes)} for one file`);
      if (total > LIMITS.bundleBytes) throw past(`${formatBytes(LIMITS.bundleBytes)} for a bundle`);
      if (files.size === LIMITS.files) throw past(`${LIMITS.files} files in a bundle`);
      files.set(path, await read());
    },
  };
}
