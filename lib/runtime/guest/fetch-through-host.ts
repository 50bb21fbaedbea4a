import { formatBytes, LIMITS } from "@/lib/skill/limits";
import type { ResponseHead } from "../ctx/fetch-for-skill";
import type { HostLink } from "./host-link";

const BODILESS_STATUSES = [204, 205, 304];

/** `ctx.fetch`: a real Request in and a real Response out, with only plain data in between. */
export async function fetchThroughHost(link: HostLink, baseUri: string, input: unknown, init?: RequestInit) {
  const request = new Request(input instanceof Request ? input : new URL(String(input), baseUri), init);
  const { url, method, signal } = request;
  const body = method === "GET" || method === "HEAD" ? undefined : new Uint8Array(await request.arrayBuffer());
  if (body && body.length > LIMITS.fetchedBytes) {
    throw new Error(`The request's body is over the limit of ${formatBytes(LIMITS.fetchedBytes)}.`);
  }
  const options = { method, headers: [...request.headers] };
  const { value, bytes } = await link.request("fetch", [url, options], { bytes: body, signal });
  const head = value as ResponseHead;
  const response = new Response(BODILESS_STATUSES.includes(head.status) ? null : bytes, head);
  return Object.defineProperties(response, { url: { value: head.url }, redirected: { value: head.redirected } });
}
