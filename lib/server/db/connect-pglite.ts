import pg from "pg";
import type { Logger } from "pino";
import type { Connection } from "./connection";
import { lockFolder } from "./lock-folder";
import { PgliteSocket } from "./pglite-socket";
import { type PgliteThread, startPgliteThread } from "./start-pglite-thread";

const UPKEEP_INTERVAL_MS = 5 * 60_000;

/** Opens the embedded database in a folder. `onFailure` means that it has stopped for good. */
export async function connectPglite(
  folder: string,
  log: Logger,
  onFailure: (error: Error) => void,
): Promise<Connection> {
  let failed = false;
  let thread: PgliteThread | undefined;
  const fail = (error: Error) => {
    failed = true;
    // Without the lock, one more write could damage what another process is writing.
    void thread?.terminate(error);
    onFailure(error);
  };

  const unlock = await lockFolder(folder, fail);
  const running = await startPgliteThread(folder, fail).catch(async (error) => {
    await unlock();
    throw error;
  });
  thread = running;

  // PGlite has a single session: a second connection would join the first one's transaction.
  const pool = new pg.Pool({
    stream: () => new PgliteSocket(running),
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
  });

  // It has no background processes either, so unasked it would never trim its log or reuse the space of dead rows.
  const upkeep = setInterval(() => {
    pool
      .query("VACUUM (ANALYZE)")
      .then(() => pool.query("CHECKPOINT"))
      .catch((error) => log.error({ err: error }, "Database upkeep failed"));
  }, UPKEEP_INTERVAL_MS).unref();

  return {
    pool,
    async close() {
      clearInterval(upkeep);
      await pool.end();
      if (!failed) await running.send({ kind: "close" });
      await running.terminate(new Error("The database is closed."));
      await unlock();
    },
  };
}
