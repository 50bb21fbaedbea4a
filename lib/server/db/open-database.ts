import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import type { Logger } from "pino";
import { connectPglite } from "./connect-pglite";
import { connectPostgres } from "./connect-postgres";
import { PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import type { Migration } from "./read-migrations";

export interface OpenDatabaseOptions {
  /** A PostgreSQL server. Without one, the database is PGlite in `folder`. */
  databaseUrl?: string;
  folder: string;
  migrations: Migration[];
  log: Logger;
  /** The embedded database has stopped for good. */
  onFailure(error: Error): void;
}

export interface Database {
  db: PrismaClient;
  /** The connections under `db`, for a library that writes its own SQL. */
  pool: pg.Pool;
  close(): Promise<void>;
}

/** On PGlite all transactions queue for one connection, and Prisma would give up on that after two seconds. */
const transactionOptions = { maxWait: 120_000, timeout: 30_000 };

/** Connects, and brings the schema up to date. */
export async function openDatabase(options: OpenDatabaseOptions): Promise<Database> {
  const { databaseUrl, folder, migrations, log, onFailure } = options;
  const connection = await (databaseUrl ? connectPostgres(databaseUrl) : connectPglite(folder, log, onFailure));
  // The pool replaces a connection that breaks while idle, but with no listener the event would end the process.
  connection.pool.on("error", (error) => log.warn({ err: error }, "An idle database connection broke"));

  try {
    for (const name of await migrate(connection.pool, migrations)) log.info({ migration: name }, "Applied a migration");
  } catch (error) {
    await connection.close();
    throw error;
  }

  const db = new PrismaClient({ adapter: new PrismaPg(connection.pool), transactionOptions });
  return {
    db,
    pool: connection.pool,
    async close() {
      await db.$disconnect();
      await connection.close();
    },
  };
}
