import { type Address, type Files, type Hex, MANIFEST, SIGNATURE } from "./bundle";
import { digestOf, type Integrity, integrityOf } from "./integrity";
import { encodeJson, parseJson } from "./json-file";
import { type Manifest, parseManifest } from "./manifest";
import { type ReleaseMessage, releaseTypedData } from "./release-typed-data";
import { encodeSignature } from "./signature";
import { fileError } from "./skill-error";

export async function hashFiles(files: Files): Promise<Integrity> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(await Promise.all(sorted.map(async ([path, bytes]) => [path, await integrityOf(bytes)])));
}

/** Writes the author and every file's hash into the manifest. The same files and author give the same bytes. */
export async function packBundle(source: Files, author: Address): Promise<{ files: Files; message: ReleaseMessage }> {
  const written = readManifest(source);
  const { name, version } = written;
  const files = new Map([...source].filter(([path]) => path !== MANIFEST && path !== SIGNATURE));
  const manifest = encodeJson({
    ...written,
    author,
    integrity: await hashFiles(files),
  });
  files.set(MANIFEST, manifest);
  return { files, message: { author, name, version, digest: await digestOf(manifest) } };
}

export function withSignature(files: Files, signature: Hex, chainId?: number): Files {
  return new Map([...files, [SIGNATURE, encodeSignature(signature, chainId)]]);
}

export interface ReleaseSigner {
  address: Address;
  signTypedData(typedData: ReturnType<typeof releaseTypedData>): Promise<Hex>;
}

export async function signBundle(source: Files, signer: ReleaseSigner): Promise<Files> {
  const { files, message } = await packBundle(source, signer.address.toLowerCase() as Address);
  return withSignature(files, await signer.signTypedData(releaseTypedData(message)));
}

/** The files as their author had them before packing, free to be changed and signed by someone else. */
export function unpackBundle(source: Files): Files {
  const files = new Map([...source].filter(([path]) => path !== SIGNATURE));
  const manifest = { ...readManifest(source), author: undefined, integrity: undefined };
  return files.set(MANIFEST, encodeJson(manifest));
}

/** The manifest as written, with its keys in the author's order. */
function readManifest(files: Files): Manifest {
  const bytes = files.get(MANIFEST);
  if (!bytes) throw fileError("invalid_bundle", MANIFEST, "is missing.");
  parseManifest(bytes);
  return parseJson(MANIFEST, bytes) as Manifest;
}
