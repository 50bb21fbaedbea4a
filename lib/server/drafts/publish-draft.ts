import { z } from "zod";
import { packBundle, withSignature } from "@/lib/skill/pack-bundle";
import { followDraft } from "../agents/follow-draft";
import { AppError } from "../app-error";
import type { Actor } from "../auth/actor";
import { loadFiles } from "../bundles/stored-files";
import { addressSchema, hexSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { createRelease, versionTaken } from "../registry/create-release";
import { type ReleaseView, releaseView, visibilitySchema } from "../registry/release-view";
import { requireDraft } from "./draft-view";

export const signingRequestSchema = z.object({
  message: z
    .object({ author: addressSchema, name: z.string(), version: z.string(), digest: hexSchema })
    .describe("The SkillRelease message to sign with EIP-712."),
  alreadySigned: z.boolean().describe("The files came with your signature, so they are published as they are."),
});
export type SigningRequest = z.output<typeof signingRequestSchema>;

export const publishDraftSchema = z.strictObject({
  visibility: visibilitySchema,
  digest: hexSchema.describe("From the signing request."),
  signature: hexSchema.optional().describe("Needed unless the draft is already signed."),
  chainId: z.int().positive().optional().describe("Only when it was in the signed domain."),
});

async function prepare(actor: Actor, draftId: string) {
  const { bundle, workspaceId } = await requireDraft(actor, draftId, "editor");
  if (!bundle) throw new AppError("invalid_bundle", "This draft has errors. Fix them before you publish it.");
  const { name, version } = bundle;
  const where = { publisher_name_version: { publisher: actor.address, name, version } };
  if (await instance().db.release.findUnique({ where })) throw versionTaken(name, version);

  const files = await loadFiles(bundle);
  const alreadySigned = bundle.signer === actor.address;
  const message = { author: actor.address, name, version, digest: hexSchema.parse(bundle.digest) };
  return {
    workspaceId,
    alreadySigned,
    ...(alreadySigned ? { files, message } : await packBundle(files, actor.address)),
  };
}

/** What the actor's wallet must sign. A version that is taken is refused here, before the wallet is asked. */
export async function getSigningRequest(actor: Actor, draftId: string): Promise<SigningRequest> {
  const { message, alreadySigned } = await prepare(actor, draftId);
  return { message, alreadySigned };
}

/** Agents that were trying the draft move to its release. */
export async function publishDraft(
  actor: Actor,
  draftId: string,
  { visibility, digest, signature, chainId }: z.output<typeof publishDraftSchema>,
): Promise<ReleaseView> {
  const { files, message, alreadySigned, workspaceId } = await prepare(actor, draftId);
  if (digest !== message.digest)
    throw new AppError("conflict", "The draft changed while you were signing. Sign it again.");

  const signed = !alreadySigned && signature ? withSignature(files, signature, chainId) : files;
  const release = await createRelease(signed, visibility, workspaceId);
  await followDraft(draftId, release.bundle, release);
  return releaseView(release);
}
