import { z } from "zod";
import type { LockedSkill } from "@/lib/skill/lock";
import type { Bundle as BundleRow } from "../db/generated/client";
import { addressSchema, hexSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { bundleView, configSchema, permissionsSchema } from "./bundle-view";

export const lockedSkillSchema = z.object({
  key: z.string(),
  uri: z.string(),
  name: z.string(),
  version: z.string(),
  digest: hexSchema,
  signer: addressSchema.nullable(),
  runsCode: z.boolean(),
  tools: z.array(z.string()),
  files: z.record(z.string(), z.string()),
  permissions: permissionsSchema,
  config: configSchema,
  dependencies: z.array(z.string()),
  mainThread: z.boolean(),
}) satisfies z.ZodType<LockedSkill>;

/** A locked skill as it is stored. Its URI is a path on this instance, so a lock outlives a change of address. */
export type LockEntry = Omit<LockedSkill, "uri"> & { path: string; bundleId: string };

type Choices = Partial<Pick<LockEntry, "permissions" | "config" | "dependencies" | "mainThread">>;

export function lockEntry(row: BundleRow, place: Pick<LockEntry, "key" | "path"> & Choices): LockEntry {
  const { name, version, digest, signer, runsCode, tools, files, permissions } = bundleView(row);
  return {
    bundleId: row.id,
    name,
    version,
    digest,
    signer,
    runsCode,
    tools: tools.map((tool) => tool.name),
    files: Object.fromEntries(files.map(({ path, integrity }) => [path, integrity])),
    permissions,
    config: {},
    dependencies: [],
    mainThread: false,
    ...place,
  };
}

export function lockedSkill({ path, bundleId, ...entry }: LockEntry): LockedSkill {
  return { ...entry, uri: instance().url + path };
}
