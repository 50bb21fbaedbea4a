import { createHash, randomBytes } from "node:crypto";
import { instance } from "../instance/instance";

export const NONCE_SECONDS = 10 * 60;

const hash = (text: string) => createHash("sha256").update(text).digest("hex");

/** `browserKey` goes into a cookie that scripts cannot read. The nonce is of no use without it. */
export async function issueNonce(): Promise<{ nonce: string; browserKey: string }> {
  const { db } = instance();
  const [nonce, browserKey] = [randomBytes(16).toString("hex"), randomBytes(32).toString("hex")];
  const expiresAt = new Date(Date.now() + NONCE_SECONDS * 1000);
  await db.nonce.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  await db.nonce.create({ data: { value: nonce, browserHash: hash(browserKey), expiresAt } });
  return { nonce, browserKey };
}

/** One statement checks and spends the nonce, so two requests cannot both use it. */
export async function spendNonce(nonce: string, browserKey: string): Promise<boolean> {
  const where = { value: nonce, browserHash: hash(browserKey), expiresAt: { gt: new Date() } };
  return (await instance().db.nonce.deleteMany({ where })).count === 1;
}
