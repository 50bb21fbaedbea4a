import { readdir } from "node:fs/promises";
import path from "node:path";
import { privateKeyToAccount } from "viem/accounts";
import { readFolder } from "@/lib/formats/read-folder";
import { packBundle, signBundle } from "@/lib/skill/pack-bundle";
import { isShownError } from "../app-error";
import { instance } from "../instance/instance";
import { createRelease } from "./create-release";
import { officialPublisher } from "./official-publisher";

async function seed(folder: string): Promise<void> {
  const { db, log, signingKey } = instance();
  const files = await readFolder(folder);
  const { author: publisher, name, version, digest } = (await packBundle(files, officialPublisher())).message;
  const where = { publisher_name_version: { publisher, name, version } };
  const released = await db.release.findUnique({ where, include: { bundle: true } });
  if (released) {
    if (released.bundle.digest !== digest) log.warn(`${name} has changed, but is still ${version}. Raise its version.`);
    return;
  }
  try {
    await createRelease(await signBundle(files, privateKeyToAccount(signingKey)), "public", null);
  } catch (error) {
    // Another instance on the same database started at the same moment.
    if (!isShownError(error) || error.code !== "conflict") throw error;
  }
}

/** Releases each skill that ships with Troupe, signed by this instance's key, unless that version is already there. */
export async function seedOfficialSkills(folder = path.join(instance().root, "skills")): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory() && entry.name !== "testing") await seed(path.join(folder, entry.name));
  }
}
