import { formatSeconds } from "@/lib/skill/deadline";
import type { Timeouts } from "./timeouts";

export interface CallClock {
  /** Stops the call's own time from running until the function that it gives is called. */
  pause(): () => void;
  stop(): void;
}

/** Times one tool call: in all, and the part of that in which it waits for nothing of the host's. */
export function startCallClock({ ownMs, totalMs }: Timeouts, expire: (reason: string) => void): CallClock {
  const total = setTimeout(() => expire(`a call timed out after ${formatSeconds(totalMs)} in all.`), totalMs);
  let own: ReturnType<typeof setTimeout> | undefined;
  let left = ownMs;
  let since = 0;
  let waits = 0;
  let stopped = false;

  function run(): void {
    since = performance.now();
    own = setTimeout(() => expire(`a call timed out after ${formatSeconds(ownMs)} of its own time.`), left);
  }

  run();
  return {
    pause() {
      if (waits++ === 0) {
        clearTimeout(own);
        left = Math.max(0, left - (performance.now() - since));
      }
      return () => {
        if (--waits === 0 && !stopped) run();
      };
    },
    stop() {
      stopped = true;
      clearTimeout(total);
      clearTimeout(own);
    },
  };
}
