import gt from "semver/functions/gt.js";
import prerelease from "semver/functions/prerelease.js";
import { type Files, SIGNATURE } from "@/lib/skill/bundle";
import { checkBundle } from "@/lib/skill/check/check-bundle";
import { fileError, problemsError } from "@/lib/skill/skill-error";
import { AppError, isUniqueViolation } from "../app-error";
import { detailsOf } from "../bundles/bundle-view";
import { storeBundle } from "../bundles/store-bundle";
import { storeFiles } from "../bundles/stored-files";
import type { Prisma } from "../db/generated/client";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { officialPublisher } from "./official-publisher";
import type { ReleaseRow, Visibility } from "./release-view";
import { searchableText } from "./searchable-text";

/** Whether a listing should show version `a` rather than `b`: a stable version always beats a prerelease. */
export function outranks(a: string, b: string): boolean {
  const [stableA, stableB] = [prerelease(a) === null, prerelease(b) === null];
  return stableA === stableB ? gt(a, b) : stableA;
}

export function versionTaken(name: string, version: string): AppError {
  return new AppError("conflict", `You have already published ${name} ${version}. Raise the version in manifest.json.`);
}

async function list(tx: Prisma.TransactionClient, release: ReleaseRow): Promise<void> {
  const { publisher, name, bundle } = release;
  // Two versions published at once must not each miss the other.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`${publisher}/${name}`}))`;
  const where = { publisher_name: { publisher, name } };
  const listed = await tx.listing.findUnique({ where, include: { release: true } });
  if (listed && !outranks(release.version, listed.release.version)) return;

  const create = { publisher, name, official: publisher === officialPublisher(), releaseId: release.id };
  const { id } = await tx.listing.upsert({ where, create, update: { releaseId: release.id } });
  const { title, body } = searchableText(detailsOf(bundle));
  // Stems find other forms of a word; the words as written find one that is still being typed.
  await tx.$executeRaw`
    UPDATE "Listing"
    SET words = setweight(to_tsvector('english', ${title}) || to_tsvector('simple', ${title}), 'A')
      || to_tsvector('english', ${body}) || to_tsvector('simple', ${body})
    WHERE id = ${id}`;
}

/** Verifies signed files and makes them a release of whoever signed them. The caller has checked access. */
export async function createRelease(
  signed: Files,
  visibility: Visibility,
  workspaceId: string | null,
): Promise<ReleaseRow> {
  const checked = await checkBundle(signed);
  if (!checked.bundle)
    throw problemsError(
      "invalid_bundle",
      checked.problems.filter(({ severity }) => severity === "error"),
    );
  const publisher = checked.bundle.signer;
  if (!publisher) throw fileError("signature", SIGNATURE, "is not the author's signature. A release must be signed.");

  const bundle = await storeBundle(checked.bundle, await storeFiles(checked.files));
  const { name, version } = bundle;
  try {
    return await instance().db.$transaction(async (tx) => {
      const data = { id: newId(), publisher, name, version, visibility, bundleId: bundle.id, workspaceId };
      const release = { ...(await tx.release.create({ data })), bundle };
      if (visibility === "public") await list(tx, release);
      return release;
    });
  } catch (error) {
    throw isUniqueViolation(error) ? versionTaken(name, version) : error;
  }
}
