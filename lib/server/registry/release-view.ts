import { z } from "zod";
import type { Address } from "@/lib/skill/bundle";
import { bundleSchema, bundleView } from "../bundles/bundle-view";
import type { Bundle as BundleRow, Release } from "../db/generated/client";
import { addressSchema, timeSchema } from "../field-schemas";
import { instance } from "../instance/instance";
import { officialPublisher } from "./official-publisher";

export const visibilitySchema = z.enum(["public", "unlisted", "private"]);
export type Visibility = z.output<typeof visibilitySchema>;

export const releaseSchema = bundleSchema.omit({ files: true }).extend({
  id: z.string(),
  publisher: addressSchema,
  official: z.boolean(),
  visibility: visibilitySchema,
  uri: z.string().describe("The bundle URL. A private release is not served there, only through an agent."),
  publishedAt: timeSchema,
});
export type ReleaseView = z.output<typeof releaseSchema>;

export type ReleaseRow = Release & { bundle: BundleRow };

export function releasePath({ publisher, name, version }: Release): string {
  return `/r/${publisher}/${name}/${version}/`;
}

export function releaseView(release: ReleaseRow): ReleaseView {
  const { files, ...bundle } = bundleView(release.bundle);
  return {
    ...bundle,
    id: release.id,
    publisher: release.publisher as Address,
    official: release.publisher === officialPublisher(),
    visibility: release.visibility,
    uri: instance().url + releasePath(release),
    publishedAt: release.createdAt.toISOString(),
  };
}
