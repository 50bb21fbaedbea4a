/** Ends the process with the cause on standard error. TROUPE_LOG_LEVEL=debug adds where it came from. */
export function fail(error: unknown): never {
  const brief = error instanceof Error && process.env.TROUPE_LOG_LEVEL !== "debug";
  console.error("troupe:", brief ? error.message : error);
  process.exit(1);
}
