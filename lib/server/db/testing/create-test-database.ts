import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import pg from "pg";
import { dependencies } from "@/package.json";
import { packageRoot } from "../../instance/package-root";
import { startPgliteThread } from "../start-pglite-thread";

export const testServerUrl = process.env.TROUPE_TEST_DATABASE_URL || undefined;

/** Creating a PGlite database takes seconds and copying one does not, so an empty one is kept between runs. */
export async function copyEmptyPglite(folder: string): Promise<void> {
  const cache = path.join(packageRoot, "node_modules", ".cache", "troupe");
  const template = path.join(cache, `pglite-${dependencies["@electric-sql/pglite"]}`);
  if (!existsSync(template)) {
    await mkdir(cache, { recursive: true });
    const scratch = await mkdtemp(`${template}-`);
    const thread = await startPgliteThread(path.join(scratch, "database"), console.error);
    await thread.send({ kind: "close" });
    await thread.terminate(new Error("The template is made."));
    await rename(path.join(scratch, "database"), template).catch((error) => {
      // Another test file may have made it meanwhile.
      if (!existsSync(template)) throw error;
    });
    await rm(scratch, { recursive: true });
  }
  await cp(template, folder, { recursive: true });
}

async function onServer(sql: string): Promise<void> {
  const client = new pg.Client(testServerUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database: on the server in TROUPE_TEST_DATABASE_URL when that is set, else PGlite in `folder`. */
export async function createTestDatabase(folder: string): Promise<{ databaseUrl?: string; drop(): Promise<void> }> {
  if (!testServerUrl) {
    await copyEmptyPglite(folder);
    return { drop: () => rm(folder, { recursive: true }) };
  }
  const name = `troupe_test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = new URL(testServerUrl);
  url.pathname = name;
  return { databaseUrl: url.href, drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`) };
}
