import * as z from "zod/mini";
import { type Bytes, toAddress } from "@/lib/skill/bundle";
import { checkFields, parseJson } from "@/lib/skill/json-file";

const skill = z.union([
  z.pipe(
    z.string(),
    z.transform((uri) => ({ uri })),
  ),
  z.looseObject({ uri: z.string(), version: z.optional(z.string()) }),
]);

const schema = z.looseObject({
  spec: z.optional(z.enum(["agent-manifest/0.1", "agent-manifest/0.2"])),
  id: z.optional(z.looseObject({ owner: z.optional(z.nullable(z.string())) })),
  name: z.optional(z.string()),
  skills: z._default(z.array(skill), []),
  memory: z.optional(z.looseObject({ mode: z.optional(z.string()) })),
});

export type AgentManifest = z.output<typeof schema>;

/** Its skills' addresses come out absolute. One that cannot be read stays as it is, and fails when it is installed. */
export function parseAgentManifest(bytes: Bytes, url: string): AgentManifest {
  const manifest = checkFields(url, parseJson(url, bytes), schema);
  const absolute = (uri: string) => (URL.canParse(uri, url) ? new URL(uri, url).href : uri);
  return { ...manifest, skills: manifest.skills.map((entry) => ({ ...entry, uri: absolute(entry.uri) })) };
}

/** An owner that is not a wallet's address makes nobody an owner. */
export function ownersOf({ id }: AgentManifest) {
  const owner = toAddress(id?.owner ?? "");
  return owner ? [owner] : [];
}
