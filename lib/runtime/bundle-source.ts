import type { Source } from "@/lib/skill/bundle";
import { uriSource } from "@/lib/skill/uri-source";
import type { Services } from "./skill";

export function bundleSource({ host, timeouts }: Services, uri: string): Source {
  return uriSource(uri, { fetch: (url) => host.fetchFile(url), gateways: host.gateways, timeoutMs: timeouts.ctxMs });
}
