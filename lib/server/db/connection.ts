import type pg from "pg";

/** A way to the database, whichever it is. */
export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}
