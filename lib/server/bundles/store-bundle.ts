import { createHash } from "node:crypto";
import type { Bundle } from "@/lib/skill/bundle";
import type { Bundle as BundleRow } from "../db/generated/client";
import { toStorable } from "../field-schemas";
import { instance } from "../instance/instance";
import { filesOf, type StoredFiles } from "./stored-files";

/** Records a verified bundle. The same files always give the same row. */
export async function storeBundle(bundle: Bundle, files: StoredFiles): Promise<BundleRow> {
  const { db } = instance();
  const { manifest, tools, digest, signer, runsCode } = bundle;
  const contents = filesOf({ files }).map(([path, { blob }]) => [path, blob]);
  const id = createHash("sha256").update(JSON.stringify(contents)).digest("hex");
  const data = {
    id,
    name: manifest.name,
    version: manifest.version,
    description: toStorable(manifest.description),
    digest,
    signer,
    runsCode,
    details: JSON.stringify({ manifest: { ...manifest, integrity: undefined }, tools }),
    files,
  };
  await db.bundle.createMany({ data, skipDuplicates: true });
  return db.bundle.findUniqueOrThrow({ where: { id } });
}
