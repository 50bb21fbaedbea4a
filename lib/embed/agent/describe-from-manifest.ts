/** The entry of the chunk that only a page with an agent manifest loads. */
import { type Bytes, MANIFEST } from "@/lib/skill/bundle";
import { formatBytes, LIMITS } from "@/lib/skill/limits";
import { readCapped } from "@/lib/skill/read-capped";
import { uriSource } from "@/lib/skill/uri-source";
import type { PageDescription } from "../element/agent-source";
import { ownersOf, parseAgentManifest } from "./agent-manifest";
import { readGateways } from "./read-gateways";

const TIMEOUT_MS = 15_000;

const ADVICE = {
  body: "Choose a character in the builder, and use agent-id.",
  brain: "Choose a model and instructions in the builder, and use agent-id.",
  voice: "The agent speaks with the browser's own voice.",
  tools: "Every built-in tool is offered.",
};

const get = (url: string) => fetch(url, { credentials: "omit", signal: AbortSignal.timeout(TIMEOUT_MS) });

/** Gives the address that it came from in the end, which its relative addresses start from. */
async function download(address: string): Promise<{ bytes: Bytes; url: string }> {
  const [, root, path] = /^((?:ipfs|ar):\/\/[^/]+)\/?(.*)$/.exec(address) ?? [];
  if (root) {
    const file = path?.replace(/\/$/, `/${MANIFEST}`) || MANIFEST;
    const bytes = await uriSource(`${root}/`, { fetch: get, gateways: readGateways(), timeoutMs: TIMEOUT_MS })(file);
    if (!bytes) throw new Error("no gateway has it");
    return { bytes, url: `${root}/${file}` };
  }
  const response = await get(address);
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  const bytes = await readCapped(response.body, LIMITS.fileBytes);
  if (!bytes) throw new Error(`it is over the limit of ${formatBytes(LIMITS.fileBytes)}`);
  return { bytes, url: response.url };
}

export async function describeFromManifest(address: string, plain: PageDescription): Promise<PageDescription> {
  const { bytes, url } = await download(address);
  const manifest = parseAgentManifest(bytes, url);
  for (const [field, advice] of Object.entries(ADVICE)) {
    if (field in manifest) console.warn(`<agent-3d> ignores "${field}" in ${url}. ${advice}`);
  }
  return {
    ...plain,
    name: manifest.name || plain.name,
    trust: { ...plain.trust, owners: ownersOf(manifest) },
    manifest,
  };
}
