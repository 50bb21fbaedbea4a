import { createHash } from "node:crypto";
import type { Bytes, Files, Source } from "@/lib/skill/bundle";
import { verifiedSource } from "@/lib/skill/integrity";
import { notFound } from "../app-error";
import { instance } from "../instance/instance";

/** Each path to the blob that holds it. */
export type StoredFiles = Record<string, { blob: string; size: number }>;

interface HasFiles {
  files: unknown;
}

export interface ServedFile {
  path: string;
  blob: string;
  bytes: Bytes;
}

export function filesOf(row: HasFiles): [path: string, file: StoredFiles[string]][] {
  return Object.entries(row.files as StoredFiles).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function integrityOfBlob(blob: string): string {
  return `sha256-${Buffer.from(blob, "hex").toString("base64")}`;
}

/** Blobs are on disk before any row names them, so a crash leaves no half-made bundle. */
export async function storeFiles(files: Files): Promise<StoredFiles> {
  const { blobs } = instance();
  const stored = [...files].map(async ([path, bytes]) => [path, { blob: await blobs.put(bytes), size: bytes.length }]);
  return Object.fromEntries(await Promise.all(stored));
}

export async function readStoredFile(row: HasFiles, path: string): Promise<ServedFile> {
  const files = row.files as StoredFiles;
  const file = Object.hasOwn(files, path) ? files[path] : undefined;
  if (!file) throw notFound(`The file ${path}`);
  const bytes = await instance().blobs.get(file.blob);
  if (!bytes) throw new Error(`The blob ${file.blob} of ${path} is missing from the store.`);
  return { path, blob: file.blob, bytes };
}

/** Verified against their hashes, so that damage in the store is never signed or copied as if it were the original. */
export function storedSource(row: HasFiles): Source {
  const hashes = Object.fromEntries(filesOf(row).map(([path, { blob }]) => [path, blob]));
  return verifiedSource(async (path) => (await readStoredFile(row, path)).bytes, hashes, true);
}

export async function loadFiles(row: HasFiles): Promise<Files> {
  const read = storedSource(row);
  const files = filesOf(row).map(async ([path]) => [path, (await read(path)) as Bytes] as const);
  return new Map(await Promise.all(files));
}

/** What `storeFiles` would give, without storing anything. */
export function describeFiles(files: Files): StoredFiles {
  const blobOf = (bytes: Bytes) => createHash("sha256").update(bytes).digest("hex");
  return Object.fromEntries([...files].map(([path, bytes]) => [path, { blob: blobOf(bytes), size: bytes.length }]));
}
