import { readdir, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../blobs/testing/temporary-folder";
import { deriveKey, loadSecret } from "./secret";

test("instances that start together make one secret, which only its owner can read", async () => {
  const folder = temporaryFolder();
  const secrets = await Promise.all(Array.from({ length: 8 }, () => loadSecret(folder)));
  expect(new Set(secrets).size).toBe(1);
  expect(await readdir(folder)).toEqual(["secret"]);
  expect((await stat(path.join(folder, "secret"))).mode & 0o777).toBe(0o600);
  expect(await loadSecret(temporaryFolder())).not.toBe(secrets[0]);
});

test("a damaged secret is reported, not replaced", async () => {
  const folder = temporaryFolder();
  await writeFile(path.join(folder, "secret"), "");
  await expect(loadSecret(folder)).rejects.toThrow("is damaged");
});

test("keys are derived the same way in every version, or the official skills would change their signer", () => {
  // From `openssl kdf -keylen 32 -kdfopt digest:SHA256 -kdfopt key:secret -kdfopt salt:troupe -kdfopt info:purpose HKDF`.
  expect(deriveKey("secret", "purpose")).toBe("0xf5227d3997f6106c07d37dc677f3d8007a451afb33a06304c64a346b2b673fe3");
});
