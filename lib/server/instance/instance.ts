// Next bundles this file. Its imports stay type-only, which keeps Prisma and PGlite out of that bundle.
import type { Logger } from "pino";
import type { Hex } from "viem";
import type { OutboundFetch } from "@/lib/outbound/outbound-fetch";
import type { BlobStore } from "../blobs/blob-store";
import type { PrismaClient } from "../db/generated/client";
import type { Embedder } from "../embeddings/embedder";
import type { JobQueue } from "../jobs/job-queue";

/** All that one running Troupe holds open. */
export interface Instance {
  db: PrismaClient;
  blobs: BlobStore;
  jobs: JobQueue;
  embedder: Embedder;
  /** The public origin, with no trailing slash. */
  url: string;
  /** Set by the server once it knows that it listens on no address but loopback. */
  listensOnLoopback?: boolean;
  secret: string;
  /** Signs the official skills. Instances that share a secret share this key. */
  signingKey: Hex;
  fetch: OutboundFetch;
  log: Logger;
  /** The folder that Troupe is installed in. */
  root: string;
  close(): Promise<void>;
}

// The command line and each of Next's bundles have their own copy of this module, and meet on the global object.
const CURRENT = Symbol.for("troupe.instance");
const holder: typeof globalThis & { [CURRENT]?: Instance } = globalThis;

export function instance(): Instance {
  const current = holder[CURRENT];
  if (!current) {
    throw new Error(
      "No Troupe instance is open. Start the app with `troupe serve`; in a page, await `connection()` before using it.",
    );
  }
  return current;
}

export function setInstance(current: Instance | undefined): void {
  holder[CURRENT] = current;
}
