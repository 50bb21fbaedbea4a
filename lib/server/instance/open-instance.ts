import path from "node:path";
import pino from "pino";
import { createOutboundFetch } from "@/lib/outbound/outbound-fetch";
import { createDiskBlobStore } from "../blobs/disk-blob-store";
import { makeFolder } from "../blobs/durable-file";
import { openDatabase } from "../db/open-database";
import { readMigrations } from "../db/read-migrations";
import { createEmbedder } from "../embeddings/embedder";
import { allJobs } from "../jobs/all-jobs";
import { fetchEmbeddingModel } from "../jobs/fetch-embedding-model";
import { createJobQueue } from "../jobs/job-queue";
import type { Instance } from "./instance";
import { packageRoot } from "./package-root";
import { deriveKey, loadSecret, requireSameSecret } from "./secret";
import { type Environment, readSettings } from "./settings";

export interface OpenInstanceOptions {
  /** Wins over TROUPE_DATA. */
  dataDir?: string;
  /** The origin to use when TROUPE_URL is not set. */
  url: string;
  env: Environment;
  /** The instance has lost its database for good, and the process should end. */
  onFailure?(error: Error): void;
}

/** Opens an instance, and makes whatever it lacks: the data folder, the secret, the database and its tables. */
export async function openInstance(options: OpenInstanceOptions): Promise<Instance> {
  const settings = readSettings(options.env);
  const dataDir = path.resolve(options.dataDir ?? settings.TROUPE_DATA);
  // Standard output is kept for results that scripts read.
  const log = pino({ level: settings.TROUPE_LOG_LEVEL, base: undefined }, process.stderr);

  await makeFolder(dataDir);
  const secret = settings.TROUPE_SECRET ?? (await loadSecret(dataDir));
  const { db, pool, close } = await openDatabase({
    databaseUrl: settings.DATABASE_URL,
    folder: path.join(dataDir, "database"),
    migrations: await readMigrations(path.join(packageRoot, "prisma", "migrations")),
    log,
    onFailure: options.onFailure ?? ((error) => log.fatal(error)),
  });
  await requireSameSecret(db, secret).catch(async (error) => {
    await close();
    throw error;
  });

  const blobs = createDiskBlobStore(path.join(dataDir, "blobs"));
  const jobs = createJobQueue({ pool, jobs: allJobs, log });
  const embedder = createEmbedder({
    setting: settings.TROUPE_EMBEDDING_MODEL,
    blobs,
    log,
    requestDownload: () => jobs.send(fetchEmbeddingModel.name),
  });

  let closing: Promise<void> | undefined;
  return {
    db,
    blobs,
    jobs,
    embedder,
    url: settings.TROUPE_URL ?? options.url,
    secret,
    signingKey: deriveKey(secret, "official skills"),
    fetch: createOutboundFetch({ allowPrivateHosts: settings.TROUPE_ALLOW_PRIVATE_HOSTS }),
    log,
    root: packageRoot,
    // Jobs go first, as they use the other two.
    close: () => (closing ??= jobs.close().finally(embedder.close).finally(close)),
  };
}
