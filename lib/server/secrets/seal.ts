import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { instance } from "../instance/instance";
import { deriveKey } from "../instance/secret";

const CIPHER = "aes-256-gcm";
const VERSION = "1";

const sealingKey = () => Buffer.from(deriveKey(instance().secret, "sealed secrets").slice(2), "hex");

/** Encrypts a secret for one use. It opens only with the same `use`, so a copy in another row is worthless. */
export function seal(secret: string, use: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, sealingKey(), nonce).setAAD(Buffer.from(use));
  const sealed = Buffer.concat([cipher.update(secret, "utf8"), cipher.final()]);
  return [VERSION, ...[nonce, cipher.getAuthTag(), sealed].map((part) => part.toString("base64url"))].join(".");
}

export function unseal(sealed: string, use: string): string {
  const [, nonce, tag, text] = sealed.split(".").map((part) => Buffer.from(part, "base64url"));
  if (!nonce || !tag || !text) throw new Error("A sealed secret is damaged.");
  const decipher = createDecipheriv(CIPHER, sealingKey(), nonce, { authTagLength: 16 });
  decipher.setAAD(Buffer.from(use)).setAuthTag(tag);
  return Buffer.concat([decipher.update(text), decipher.final()]).toString("utf8");
}
