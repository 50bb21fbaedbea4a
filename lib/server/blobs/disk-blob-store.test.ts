import { readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { createDiskBlobStore } from "./disk-blob-store";
import { temporaryFolder } from "./testing/temporary-folder";

const encode = (text: string) => new TextEncoder().encode(text);
const ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

test("simultaneous writers leave one file, named by its SHA-256", async () => {
  const folder = path.join(temporaryFolder(), "blobs");
  const blobs = createDiskBlobStore(folder);
  const hashes = await Promise.all(Array.from({ length: 10 }, () => blobs.put(encode("abc"))));

  expect(new Set(hashes)).toEqual(new Set([ABC]));
  expect(await readdir(folder, { recursive: true })).toEqual(["ba", path.join("ba", ABC)]);
  expect(await blobs.get(ABC)).toStrictEqual(encode("abc"));
});

test("an empty blob is not a missing one", async () => {
  const blobs = createDiskBlobStore(temporaryFolder());
  expect(await blobs.get(await blobs.put(new Uint8Array()))).toHaveLength(0);
  expect(await blobs.get(ABC)).toBeUndefined();
});

test("a damaged blob is returned as it is, until storing it again repairs it", async () => {
  const folder = temporaryFolder();
  const blobs = createDiskBlobStore(folder);
  await blobs.put(encode("abc"));
  await writeFile(path.join(folder, "ba", ABC), "abd");
  expect(await blobs.get(ABC)).toEqual(encode("abd"));

  await blobs.put(encode("abc"));
  expect(await blobs.get(ABC)).toEqual(encode("abc"));
});

test("a path is not a hash", async () => {
  const folder = temporaryFolder();
  await writeFile(path.join(folder, "secret"), "private");
  expect(await createDiskBlobStore(path.join(folder, "blobs")).get("./../secret")).toBeUndefined();
});
