import { addressKind } from "@/lib/outbound/address-kind";
import { instance } from "../instance/instance";

export function isLoopbackUrl(url: string): boolean {
  const { hostname } = new URL(url);
  return /(?:^|\.)localhost$/.test(hostname) || addressKind(hostname.replace(/^\[|\]$/g, "")) === "loopback";
}

/**
 * The `host:port` of a model server that an owner may allow without the operator, or null. Only where owner and
 * operator sit at one machine: an instance with a public URL is reached through a proxy, wherever it listens.
 */
export function localHostOf(baseUrl: string): string | null {
  const { listensOnLoopback, url } = instance();
  if (!listensOnLoopback || !isLoopbackUrl(url) || !isLoopbackUrl(baseUrl)) return null;
  const { hostname, port, protocol } = new URL(baseUrl);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}
