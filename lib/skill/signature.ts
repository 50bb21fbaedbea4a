import { recoverTypedDataAddress } from "viem/utils";
import * as z from "zod/mini";
import { type Address, type Bytes, type Hex, MANIFEST, SIGNATURE, shortAddress, toAddress } from "./bundle";
import { checkFields, encodeJson, parseJson } from "./json-file";
import type { Manifest } from "./manifest";
import { releaseTypedData } from "./release-typed-data";
import { fileError } from "./skill-error";

const SPEC = "skill-signature/1";

const schema = z.object({
  spec: z.literal(SPEC),
  signature: z.string().check(z.regex(/^0x(?:[0-9a-f]{2})+$/i, "must be 0x and hexadecimal bytes.")),
  chainId: z.optional(z.int().check(z.positive())),
});

export function encodeSignature(signature: Hex, chainId?: number): Bytes {
  return encodeJson({ spec: SPEC, signature, chainId });
}

/**
 * Gives the author when the signature is theirs. One that names a chain and does not recover may be a contract
 * wallet's, which only that chain could confirm: it counts as unsigned. Any other is refused.
 */
export async function verifySignature(bytes: Bytes, manifest: Manifest, digest: Hex): Promise<Address | null> {
  const { signature, chainId } = checkFields(SIGNATURE, parseJson(SIGNATURE, bytes), schema);
  const author = toAddress(manifest.author ?? "");
  if (!author)
    throw fileError("signature", MANIFEST, "must be the signer's wallet address in a signed bundle.", "author");

  const typedData = releaseTypedData({ author, name: manifest.name, version: manifest.version, digest }, chainId);
  const recovered = await recoverTypedDataAddress({ ...typedData, signature: signature as Hex }).catch(() => "");
  if (toAddress(recovered) === author) return author;
  if (chainId !== undefined) return null;
  throw fileError(
    "signature",
    SIGNATURE,
    `is not ${shortAddress(author)}'s signature of this ${MANIFEST}: one of the two has changed, or another wallet signed.`,
  );
}
