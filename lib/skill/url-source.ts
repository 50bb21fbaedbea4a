import type { Source } from "./bundle";
import { formatBytes, LIMITS } from "./limits";
import { fileUrl } from "./path";
import { readCapped } from "./read-capped";
import { fileError } from "./skill-error";

// S3 and its kin answer 403 for a key that does not exist.
const ABSENT = [403, 404, 410];

/** A bundle on any static host. `uri` ends in a slash. */
export function urlSource(uri: string, fetch: (url: string) => Promise<Response>): Source {
  return async (path) => {
    const url = fileUrl(uri, path);
    const unreachable = (cause: string) => fileError("unreachable", path, `could not be loaded from ${url}: ${cause}`);
    const fail = (error: Error) => Promise.reject(unreachable(error.message));

    const response = await fetch(url).catch(fail);
    // Hosts of single-page apps answer every unknown path with their page.
    const isFallback =
      response.ok && path.endsWith(".json") && response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isFallback) {
      await response.body?.cancel();
      if (isFallback || ABSENT.includes(response.status)) return undefined;
      throw unreachable(`the server answered ${response.status}.`);
    }
    const bytes = await readCapped(response.body, LIMITS.fileBytes).catch(fail);
    if (!bytes)
      throw fileError("too_large", path, `is over the limit of ${formatBytes(LIMITS.fileBytes)} for one file.`);
    return bytes;
  };
}
