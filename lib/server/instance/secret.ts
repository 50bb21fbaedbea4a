import { hkdfSync, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Hex } from "viem";
import { createFileOnce } from "../blobs/durable-file";
import type { PrismaClient } from "../db/generated/client";
import { MIN_SECRET_LENGTH } from "./settings";

const FINGERPRINT_SETTING = "secret-fingerprint";

/** The secret in a data folder, made on first use. */
export async function loadSecret(dataDir: string): Promise<string> {
  const file = path.join(dataDir, "secret");
  if (!existsSync(file)) await createFileOnce(file, `${randomBytes(32).toString("hex")}\n`);
  const secret = (await readFile(file, "utf8")).trim();
  if (secret.length < MIN_SECRET_LENGTH) {
    throw new Error(`The secret in ${file} is damaged. Restore it from a backup, or set TROUPE_SECRET.`);
  }
  return secret;
}

/** A 256-bit key for one purpose. It reveals neither the secret nor the key of any other purpose. */
export function deriveKey(secret: string, purpose: string): Hex {
  return `0x${Buffer.from(hkdfSync("sha256", secret, "troupe", purpose, 32)).toString("hex")}`;
}

/** Ties a database to the first secret it is opened with. Another would mean other keys and broken sign-ins. */
export async function requireSameSecret(db: PrismaClient, secret: string): Promise<void> {
  const fingerprint = deriveKey(secret, "fingerprint");
  await db.setting.createMany({ data: { key: FINGERPRINT_SETTING, value: fingerprint }, skipDuplicates: true });
  const first = await db.setting.findUniqueOrThrow({ where: { key: FINGERPRINT_SETTING } });
  if (first.value !== fingerprint) {
    throw new Error(
      "This database was first opened with a different secret. Set TROUPE_SECRET to that one: it is the first " +
        'instance\'s TROUPE_SECRET or, if it had none, the content of the file "secret" in its data folder.',
    );
  }
}
