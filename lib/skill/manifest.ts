import validVersion from "semver/functions/valid.js";
import * as z from "zod/mini";
import { type Bytes, MANIFEST } from "./bundle";
import { HOST_PATTERN } from "./hosts";
import { INTEGRITY_PATTERN } from "./integrity";
import { checkFields, parseJson } from "./json-file";
import { LIMITS } from "./limits";
import { isBundlePath, plainPath } from "./path";

const names = z.optional(z.array(z.string()));
const flag = z.optional(z.boolean());
const path = z.string().check(z.refine((text) => isBundlePath(plainPath(text)), "must be a path inside the bundle."));

const host = z
  .string()
  .check(z.regex(HOST_PATTERN, 'must be a host such as "api.example.com" or "*.example.org", with no scheme or path.'));

// Strict, so that a misspelt permission is reported instead of silently denied.
const permissions = z.strictObject({
  network: z.optional(z.array(host)),
  llm: flag,
  microphone: flag,
  memory: flag,
  knowledge: flag,
  call: names,
});

const schema = z.looseObject({
  spec: z.optional(z.literal("skill/0.1")),
  name: z
    .string()
    .check(
      z.minLength(1, "must not be empty."),
      z.maxLength(214, "is over 214 characters long."),
      z.regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be one line of text."),
    ),
  version: z.string().check(z.refine((text) => validVersion(text) !== null, 'must be a version such as "1.0.0".')),
  description: z._default(
    z.string().check(z.maxLength(LIMITS.descriptionLength, `is over ${LIMITS.descriptionLength} characters long.`)),
    "",
  ),
  author: z.optional(z.string()),
  license: z.optional(z.string()),
  tags: names,
  kind: z.optional(z.literal("handlers")),
  runsOn: z.optional(z.literal("browser")),
  entry: z.optional(path),
  sandboxPolicy: z.optional(z.string()),
  requires: z.optional(
    z.looseObject({
      runtime: z.optional(z.string()),
      rig: z.optional(z.union([z.string(), z.array(z.string())])),
      tools: names,
      skills: names,
      capabilities: names,
    }),
  ),
  provides: z.optional(z.looseObject({ tools: names, triggers: names })),
  dependencies: z.optional(z.record(z.string(), z.string())),
  config: z.optional(z.record(z.string(), z.unknown())),
  permissions: z.optional(permissions),
  required_env: z.optional(
    z.array(z.string()).check(z.maxLength(0, "cannot be met: a skill that runs in the browser never gets secrets.")),
  ),
  integrity: z.optional(z.record(path, z.string().check(z.regex(INTEGRITY_PATTERN, 'must be "sha256-" and base64.')))),
});

export type Manifest = z.output<typeof schema>;

export function parseManifest(bytes: Bytes): Manifest {
  return checkFields(MANIFEST, parseJson(MANIFEST, bytes), schema);
}
