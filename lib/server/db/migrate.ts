import type pg from "pg";
import type { Migration } from "./read-migrations";

/** The key and the table are Prisma Migrate's own, so its command line sees the same history and waits its turn. */
const LOCK_KEY = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;
const READ_HISTORY = `
  SELECT migration_name AS name, checksum FROM _prisma_migrations
  WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`;
const RECORD = `
  INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
  VALUES (gen_random_uuid(), $1, $2, now(), 1)`;

function findPending(migrations: Migration[], applied: Omit<Migration, "sql">[]): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `The database has the migration ${name}, so it comes from a newer Troupe. Upgrade Troupe, or restore a backup.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new Error(
        `The migration ${name} was edited after it was applied. Restore that file, and put the change in a new migration.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

/**
 * Applies the pending migrations and resolves to their names. They share one transaction, so a failed upgrade leaves a
 * database that the previous Troupe still opens. Instances that start together take turns.
 */
export async function migrate(pool: pg.Pool, migrations: Migration[]): Promise<string[]> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [LOCK_KEY]);
    await client.query(CREATE_HISTORY);
    const pending = findPending(migrations, (await client.query(READ_HISTORY)).rows);
    for (const { name, sql, checksum } of pending) {
      await client.query(sql).catch((cause: Error) => {
        throw new Error(`The migration ${name} failed, and the database is unchanged: ${cause.message}`, { cause });
      });
      await client.query(RECORD, [name, checksum]);
    }
    await client.query("COMMIT");
    client.release();
    return pending.map(({ name }) => name);
  } catch (error) {
    // Dropping the connection rolls back, and works even when the failure was the connection's.
    client.release(true);
    throw error;
  }
}
