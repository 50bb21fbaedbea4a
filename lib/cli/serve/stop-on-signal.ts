import { once } from "node:events";
import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fail } from "../fail";

const GRACE_MS = 5000;
const DEADLINE_MS = 40_000;

async function drain(server: Server): Promise<void> {
  // `close` ends only the connections that are idle at that moment.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  await Promise.race([once(server.close(), "close"), sleep(GRACE_MS)]);
  clearInterval(sweep);
  server.closeAllConnections();
}

/** On a signal: takes no new request, gives the running ones a moment, calls `close` and exits. */
export function stopOnSignal(server: Server, close: () => Promise<void>): void {
  let stopping = false;
  const stop = () => {
    // One Ctrl+C arrives twice under npm: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    setTimeout(() => fail(new Error(`Gave up on a clean stop after ${DEADLINE_MS / 1000} s.`)), DEADLINE_MS);
    drain(server)
      .then(close)
      .then(() => process.exit(0), fail);
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
}
