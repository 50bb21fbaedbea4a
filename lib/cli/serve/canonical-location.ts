import type { IncomingMessage } from "node:http";

const LOOPBACK_ADDRESS = /^(127(\.\d+){3}|\[::1\])(:\d+)?$/;

/**
 * Where to send a person who opened the app by a loopback address instead of by `origin`, to which sign-in is bound.
 * Frames, scripts and API calls stay where they are.
 */
export function canonicalLocation(
  { method, url, headers }: Pick<IncomingMessage, "method" | "url" | "headers">,
  origin: string,
): string | undefined {
  const opensPage = method === "GET" && headers["sec-fetch-dest"] === "document" && url?.startsWith("/");
  return opensPage && LOOPBACK_ADDRESS.test(headers.host ?? "") ? `${origin}${url}` : undefined;
}
