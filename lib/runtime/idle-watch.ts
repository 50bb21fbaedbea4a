const BEATS = 5;

export interface IdleWatchOptions {
  /** How long a ping may go unanswered. */
  idleMs: number;
  /** No call is open, so no call's clock is watching the cell. */
  isIdle(): boolean;
  ping(token: number): void;
  onStuck(): void;
}

/**
 * Finds a skill that keeps its thread busy between calls. The token is random, so code that never yields to read a
 * ping cannot answer it. Beats are counted and not timed, so a throttled tab or a busy page does not look stuck.
 */
export function startIdleWatch({ idleMs, isIdle, ping, onStuck }: IdleWatchOptions) {
  let awaited: { token: number; missed: number } | undefined;

  // A ping is ahead of any call that starts after it, so such a call is no excuse for silence.
  const timer = setInterval(() => {
    if (awaited) {
      if (++awaited.missed >= BEATS) onStuck();
    } else if (isIdle()) {
      awaited = { token: Math.random(), missed: 0 };
      ping(awaited.token);
    }
  }, idleMs / BEATS);

  return {
    answer(token: number): void {
      if (token === awaited?.token) awaited = undefined;
    },
    stop: () => clearInterval(timer),
  };
}
