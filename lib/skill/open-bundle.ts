import {
  type Address,
  type Bundle,
  type BundleHead,
  HANDLERS,
  type Hex,
  INSTRUCTIONS,
  MANIFEST,
  SIGNATURE,
  type Source,
  TOOLS,
} from "./bundle";
import { digestOf, verifiedSource } from "./integrity";
import { formatBytes, LIMITS } from "./limits";
import { type Manifest, parseManifest } from "./manifest";
import { plainPath } from "./path";
import { fileError } from "./skill-error";
import { decodeText } from "./text-file";
import { parseTools } from "./tools";

export interface OpenBundleOptions {
  /** Called before any handler code is requested. It throws to refuse the skill. */
  admit?: (head: BundleHead) => void | Promise<void>;
  /** The verdict that a lock recorded for these exact bytes. Without it the signature is verified here. */
  signer?: Address | null;
  /** The source has no files but these, so tools without a handlers file are known to run no code. */
  paths?: readonly string[];
}

export function entryOf(manifest: Manifest | undefined): string {
  return plainPath(manifest?.entry ?? HANDLERS);
}

async function findSigner(source: Source, manifest: Manifest, digest: Hex): Promise<Address | null> {
  const signature = manifest.author === undefined ? undefined : await source(SIGNATURE);
  if (!signature) return null;
  // Loaded on demand: a page whose skills are all locked never needs the elliptic curve code.
  const { verifySignature } = await import("./signature");
  return verifySignature(signature, manifest, digest);
}

/** The one verifier: signature, then hashes, then trust, and only then the code. */
export async function openBundle(source: Source, options: OpenBundleOptions = {}): Promise<Bundle> {
  const manifestBytes = await source(MANIFEST);
  if (!manifestBytes) throw fileError("invalid_bundle", MANIFEST, "is missing.");
  const manifest = parseManifest(manifestBytes);
  const digest = await digestOf(manifestBytes);
  const signer = options.signer === undefined ? await findSigner(source, manifest, digest) : options.signer;

  const read = verifiedSource(source, manifest.integrity ?? {}, signer !== null);
  const missing = signer ? "is missing from the signed list of files." : "is missing.";
  const [instructions, toolsBytes] = await Promise.all([read(INSTRUCTIONS), read(TOOLS)]);
  if (!instructions) throw fileError("invalid_bundle", INSTRUCTIONS, missing);
  if (instructions.length > LIMITS.instructionsBytes) {
    throw fileError("too_large", INSTRUCTIONS, `is over the limit of ${formatBytes(LIMITS.instructionsBytes)}.`);
  }
  if (!toolsBytes && manifest.provides?.tools?.length) throw fileError("invalid_bundle", TOOLS, missing);
  const tools = toolsBytes ? parseTools(toolsBytes) : [];

  const entry = entryOf(manifest);
  const paths = signer ? Object.keys(manifest.integrity ?? {}) : options.paths;
  const runsCode = tools.length > 0 && (paths?.some((path) => path === entry || path === `./${entry}`) ?? true);
  const head = { manifest, digest, signer, tools, instructions: decodeText(INSTRUCTIONS, instructions), runsCode };
  await options.admit?.(head);

  const code = runsCode ? await read(entry) : undefined;
  return { ...head, runsCode: code !== undefined, code: code ? decodeText(entry, code) : null, read };
}
