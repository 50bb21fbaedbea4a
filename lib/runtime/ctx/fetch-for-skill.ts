import type { Bytes } from "@/lib/skill/bundle";
import { ANY_HOST, allowsUrl } from "@/lib/skill/hosts";
import { formatBytes, LIMITS } from "@/lib/skill/limits";
import { isBundlePath } from "@/lib/skill/path";
import { readCapped } from "@/lib/skill/read-capped";
import type { RuntimeHost } from "../host";
import type { Skill } from "../skill";
import { messageOf } from "../tool-result";

export interface ResponseHead {
  status: number;
  statusText: string;
  headers: [string, string][];
  url: string;
  redirected: boolean;
}

export interface SkillRequest {
  method?: string;
  headers?: [string, string][];
  body?: Bytes;
  signal: AbortSignal;
}

type Fetched = { head: ResponseHead; bytes: Bytes };

const REDIRECTS = [301, 302, 303, 307, 308];

/** The bundle's file that a URL names, if it names one. */
function ownPath({ uri, bundle, permissions }: Skill, url: URL): string | undefined {
  const address = url.href.replace(/[?#].*/, "");
  const base = new URL(uri).href;
  if (!address.startsWith(base)) return undefined;
  const path = decodeURIComponent(address.slice(base.length));
  if (!isBundlePath(path)) return undefined;
  // A bundle may sit at the root of the very API that it calls. A file with a hash is never mistaken for that.
  const hashed = [path, `./${path}`].some((listed) => bundle.manifest.integrity?.[listed] !== undefined);
  return url.search && !hashed && allowsUrl(permissions.network, url) ? undefined : path;
}

async function fetchOwnFile(skill: Skill, url: URL, path: string): Promise<Fetched> {
  const bytes = await skill.bundle.read(path);
  const [status, statusText] = bytes ? [200, "OK"] : [404, "Not Found"];
  return {
    head: { status, statusText, headers: [], url: url.href, redirected: false },
    bytes: bytes ?? new Uint8Array(),
  };
}

function refusal({ name }: Skill, url: URL): Error {
  const place = url.host ? `${url.protocol}//${url.host}` : `a ${url.protocol} address`;
  return new Error(
    `${name} has no permission to contact ${place}. List the host under permissions.network: ` +
      "a public one is reached over https alone, and a local one must be named with its port.",
  );
}

/** A skill's only way to any bytes: its own verified files, or a host that it was granted. */
export async function fetchForSkill(host: RuntimeHost, skill: Skill, url: URL, init: SkillRequest): Promise<Fetched> {
  const path = (init.method ?? "GET") === "GET" ? ownPath(skill, url) : undefined;
  if (path !== undefined) return fetchOwnFile(skill, url, path);
  const { network } = skill.permissions;
  if (!allowsUrl(network, url)) throw refusal(skill, url);

  // A browser does not show where a redirect leads, so only a skill that may go anywhere follows one.
  const redirect = network.includes(ANY_HOST) ? "follow" : "manual";
  const fail = (error: unknown) => Promise.reject(new Error(`${url.host} could not be reached: ${messageOf(error)}`));
  const response = await host
    .fetch(url.href, { ...init, redirect, credentials: "omit", referrerPolicy: "no-referrer" })
    .catch(fail);
  if (response.type === "opaqueredirect" || REDIRECTS.includes(response.status)) {
    await response.body?.cancel();
    throw new Error(`${url.host} answered with a redirect, which ${skill.name} may not follow. Use the final address.`);
  }
  const bytes = await readCapped(response.body, LIMITS.fetchedBytes).catch(fail);
  if (!bytes) throw new Error(`The answer from ${url.host} is over the limit of ${formatBytes(LIMITS.fetchedBytes)}.`);
  const { status, statusText, redirected } = response;
  const headers = [...response.headers].filter(([name]) => name !== "set-cookie");
  return { head: { status, statusText, headers, url: response.url || url.href, redirected }, bytes };
}
