export interface Timeouts {
  /** One call on `ctx`. */
  ctxMs: number;
  /** A tool call's own time, which does not count its waits on `ctx`. */
  ownMs: number;
  /** A tool call from start to end. */
  totalMs: number;
  /** How long a skill may keep its thread busy while it has no call. */
  idleMs: number;
}

export const TIMEOUTS: Timeouts = { ctxMs: 30_000, ownMs: 30_000, totalMs: 300_000, idleMs: 5000 };
