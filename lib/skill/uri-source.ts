import type { Source } from "./bundle";
import { formatSeconds, withDeadline } from "./deadline";
import { fileError } from "./skill-error";
import { urlSource } from "./url-source";

/** Prefixes to try in order, such as `https://ipfs.io/ipfs/`. One that is left out keeps its defaults. */
export interface Gateways {
  ipfs?: string[];
  ar?: string[];
}

export interface UriSourceOptions {
  fetch(url: string): Promise<Response>;
  gateways?: Gateways;
  /** For one file from one host. */
  timeoutMs: number;
}

/** A bundle at an `http(s)://`, `ipfs://` or `ar://` URI that ends in a slash. */
export function uriSource(uri: string, { fetch, gateways, timeoutMs }: UriSourceOptions): Source {
  const at =
    (url: string): Source =>
    (path) =>
      withDeadline(urlSource(url, fetch)(path), timeoutMs, () =>
        fileError("unreachable", path, `did not arrive from ${url} within ${formatSeconds(timeoutMs)}.`),
      );
  if (/^https?:/.test(uri)) return at(uri);
  return async (path) => (await import("./gateway-source")).gatewaySource(uri, at, gateways)(path);
}
