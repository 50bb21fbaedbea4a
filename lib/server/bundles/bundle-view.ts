import { z } from "zod";
import { asksMainThread } from "@/lib/runtime/main-thread";
import type { Address, BundleHead, Hex } from "@/lib/skill/bundle";
import { requestedPermissions } from "@/lib/skill/permissions";
import { addressSchema, hexSchema } from "../field-schemas";
import type { BundleFields } from "./store-bundle";
import { filesOf, integrityOfBlob } from "./stored-files";

export const permissionsSchema = z.object({
  network: z.array(z.string()),
  llm: z.boolean(),
  microphone: z.boolean(),
  memory: z.boolean(),
  knowledge: z.boolean(),
  call: z.array(z.string()),
});

export const configSchema = z.record(z.string(), z.any());

export const fileSchema = z.object({ path: z.string(), size: z.int(), integrity: z.string() });

export const bundleSchema = z.object({
  name: z.string(),
  version: z.string(),
  description: z.string(),
  license: z.string().nullable(),
  tags: z.array(z.string()),
  digest: hexSchema,
  signer: addressSchema.nullable().describe("The wallet whose signature was verified."),
  runsCode: z.boolean(),
  permissions: permissionsSchema.describe("What the skill asks for."),
  declaresPermissions: z.boolean().describe("False when the manifest lists none, and so asks for everything."),
  asksMainThread: z.boolean().describe("It asks for full control of the embedding site, which is granted apart."),
  dependencies: z.record(z.string(), z.string()).describe("Each skill that it needs, by URI, with a version range."),
  defaultConfig: configSchema,
  tools: z.array(z.object({ name: z.string(), description: z.string(), input_schema: z.record(z.string(), z.any()) })),
  files: z.array(fileSchema),
});
export type BundleView = z.output<typeof bundleSchema>;

export function detailsOf(row: BundleFields): Pick<BundleHead, "manifest" | "tools"> {
  return JSON.parse(row.details);
}

export function fileViews(row: { files: unknown }): BundleView["files"] {
  return filesOf(row).map(([path, { size, blob }]) => ({ path, size, integrity: integrityOfBlob(blob) }));
}

export function bundleView(row: BundleFields): BundleView {
  const { manifest, tools } = detailsOf(row);
  const { name, version, description, runsCode } = row;
  return {
    name,
    version,
    description,
    license: manifest.license ?? null,
    tags: manifest.tags ?? [],
    digest: row.digest as Hex,
    signer: row.signer as Address | null,
    runsCode,
    permissions: requestedPermissions({ manifest, runsCode }),
    declaresPermissions: !runsCode || manifest.permissions !== undefined,
    asksMainThread: asksMainThread({ manifest, runsCode }),
    dependencies: manifest.dependencies ?? {},
    defaultConfig: manifest.config ?? {},
    tools,
    files: fileViews(row),
  };
}
