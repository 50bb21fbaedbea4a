import { createHash } from "node:crypto";
import type { Bundle } from "@/lib/skill/bundle";
import type { Bundle as BundleRow } from "../db/generated/client";
import { toStorable } from "../field-schemas";
import { instance } from "../instance/instance";
import { filesOf, type StoredFiles } from "./stored-files";

export type BundleFields = Omit<BundleRow, "createdAt" | "files"> & { files: unknown };

/** The row of a verified bundle. The same files always give the same id. */
export function bundleFields({ manifest, tools, digest, signer, runsCode }: Bundle, files: StoredFiles) {
  const contents = filesOf({ files }).map(([path, { blob }]) => [path, blob]);
  return {
    id: createHash("sha256").update(JSON.stringify(contents)).digest("hex"),
    name: manifest.name,
    version: manifest.version,
    description: toStorable(manifest.description),
    digest,
    signer,
    runsCode,
    details: JSON.stringify({ manifest: { ...manifest, integrity: undefined }, tools }),
    files,
  } satisfies BundleFields;
}

export async function storeBundle(bundle: Bundle, files: StoredFiles): Promise<BundleRow> {
  const { db } = instance();
  const data = bundleFields(bundle, files);
  await db.bundle.createMany({ data, skipDuplicates: true });
  return db.bundle.findUniqueOrThrow({ where: { id: data.id } });
}
