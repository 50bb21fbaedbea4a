import { OutboundError } from "./outbound-error";

/** One request of a chain of redirects. */
export interface Hop {
  url: URL;
  method: string;
  headers: [name: string, value: string][];
  body?: ArrayBuffer;
}

export const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/** A key can sit in a header of any name, so only these follow a redirect to another origin. */
const HARMLESS_HEADERS = new Set(["accept", "accept-language", "content-type", "range", "user-agent"]);

/** The request that a redirect asks for, with its method and body changed as the Fetch standard says. */
export function followRedirect(hop: Hop, status: number, location: string): Hop {
  if (!URL.canParse(location, hop.url)) {
    throw new OutboundError("redirect", `${hop.url.host} redirected to something that is not a URL.`);
  }
  const url = new URL(location, hop.url);
  const headers = hop.headers.filter(([name]) => url.origin === hop.url.origin || HARMLESS_HEADERS.has(name));
  const becomesGet = status === 303 ? hop.method !== "HEAD" : status <= 302 && hop.method === "POST";
  if (!becomesGet) return { ...hop, url, headers };
  return { url, method: "GET", headers: headers.filter(([name]) => !name.startsWith("content-")) };
}
