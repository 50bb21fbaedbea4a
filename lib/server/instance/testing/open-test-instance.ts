import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createTestDatabase } from "../../db/testing/create-test-database";
import { type Instance, setInstance } from "../instance";
import { openInstance } from "../open-instance";
import type { Environment } from "../settings";

export interface TestInstance extends Instance {
  dataDir: string;
}

/**
 * A fresh, migrated instance, set as the current one. It runs no jobs and has no embedding model unless asked.
 * `close` removes all that it stored.
 */
export async function openTestInstance(env: Environment = {}): Promise<TestInstance> {
  const dataDir = await mkdtemp(path.join(tmpdir(), "troupe-test-"));
  const { databaseUrl, drop } = await createTestDatabase(path.join(dataDir, "database"));
  const opened = await openInstance({
    dataDir,
    url: "http://localhost:4280",
    env: { DATABASE_URL: databaseUrl, TROUPE_LOG_LEVEL: "error", TROUPE_EMBEDDING_MODEL: "off", ...env },
  });
  const current = {
    ...opened,
    dataDir,
    async close() {
      await opened.close();
      setInstance(undefined);
      await drop();
      await rm(dataDir, { recursive: true });
    },
  };
  setInstance(current);
  return current;
}
