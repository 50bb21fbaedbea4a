import pg from "pg";
import type { Connection } from "./connection";

/** Connects to a PostgreSQL server, and fails now if it cannot be reached. The error leaves the password out. */
export async function connectPostgres(databaseUrl: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: databaseUrl, connectionTimeoutMillis: 60_000 });
  try {
    await pool.query("SELECT 1");
  } catch (cause) {
    await pool.end();
    const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    const reason = first instanceof Error ? first.message : String(first);
    throw new Error(`Could not connect to the PostgreSQL server in DATABASE_URL: ${reason}`, { cause });
  }
  return { pool, close: () => pool.end() };
}
