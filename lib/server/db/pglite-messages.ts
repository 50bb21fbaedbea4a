/** What the main thread asks of the database's thread, which answers each request once and in order. */
export type ThreadRequest = { kind: "wire"; bytes: Uint8Array } | { kind: "rollback" } | { kind: "close" };

/** The PostgreSQL wire messages that a request gave rise to. The first reply, unasked and empty, means ready. */
export type ThreadReply = Uint8Array;
