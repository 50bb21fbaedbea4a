import fs from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { syncFolder } from "../blobs/durable-file";

/** The extensions that migrations may create. */
export const extensions = { pg_trgm };

interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd?: number }): number };
}

/**
 * Emscripten's Node file system has no fsync, so PostgreSQL's calls to it would do nothing. This adds one before
 * PostgreSQL starts, which covers crash recovery too. It leans on PGlite's internals: keep that version pinned.
 */
const realFsync: Extension = {
  name: "real-fsync",
  async setup(_pglite, options) {
    const addFsync = ({ NODEFS }: { NODEFS: NodeFileSystem }) => {
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fs.fsyncSync(nfd);
        return 0;
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } };
  },
};

// `-F` turns fsync off, and the default way of syncing the log, fdatasync, is a no-op in Emscripten.
const startParams = [...PGlite.defaultStartParams.filter((param) => param !== "-F"), "-c", "wal_sync_method=fsync"];

/** Made beside its place and moved in whole, so that a crash halfway leaves no broken database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of await readdir(draft, { recursive: true, withFileTypes: true })) {
    const entryPath = path.join(entry.parentPath, entry.name);
    if (entry.isDirectory()) await syncFolder(entryPath);
    else syncFile(entryPath);
  }
  await syncFolder(draft);
  await rename(draft, folder);
  await syncFolder(path.dirname(folder));
}

function syncFile(file: string): void {
  const descriptor = fs.openSync(file, "r+");
  fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
}

/** Opens or creates the database in a folder, such that a commit is on disk before it is acknowledged. */
export async function openDurablePglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createCluster(folder);

  // When PostgreSQL gives up, the error says only "Aborted". The reason is in its log.
  let reason: string | undefined;
  const onStderr = (line: string) => {
    reason = /(?:FATAL|PANIC):\s+(.+)/.exec(line)?.[1] ?? reason;
    return false;
  };
  return PGlite.create(folder, { startParams, onStderr, extensions: { ...extensions, realFsync } }).catch((cause) => {
    throw reason ? new Error(reason, { cause }) : cause;
  });
}
