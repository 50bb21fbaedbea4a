import type { Gateways } from "@/lib/skill/uri-source";

/**
 * The content of `<meta name="agent-3d-gateways">`: a comma list of prefixes, tried in order. One that ends in `/ipfs/`
 * serves `ipfs://`, and any other `ar://`. A scheme that gets none keeps its defaults.
 */
export function parseGateways(content: string): Gateways {
  const gateways: Gateways = {};
  for (const prefix of content.split(/[\s,]+/).filter(Boolean)) {
    const scheme = /\/ipfs\/?$/.test(prefix) ? "ipfs" : "ar";
    gateways[scheme] = [...(gateways[scheme] ?? []), prefix];
  }
  return gateways;
}

export function readGateways(): Gateways {
  return parseGateways(document.querySelector<HTMLMetaElement>('meta[name="agent-3d-gateways"]')?.content ?? "");
}
