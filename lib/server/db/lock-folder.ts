import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { hasCode } from "../blobs/durable-file";

const HEARTBEAT_MS = 1000;
const STALE_MS = 8000;

/**
 * Keeps other processes out of a database folder, since two that write to one lose data. The holder touches the lock
 * every second: a lock seen to move has a live holder, and one that stands still was left by a crash and is taken over.
 * Resolves to the function that unlocks.
 */
export async function lockFolder(folder: string, onLost: (error: Error) => void): Promise<() => Promise<void>> {
  let lost = false;
  const onCompromised = (cause: Error) => {
    lost = true;
    onLost(new Error(`The lock on ${folder} was removed or taken by another process.`, { cause }));
  };
  const giveUpAt = Date.now() + 2 * STALE_MS;
  let firstHeartbeat: number | undefined;

  for (;;) {
    try {
      const unlock = await lockfile.lock(folder, {
        realpath: false,
        stale: STALE_MS,
        update: HEARTBEAT_MS,
        onCompromised,
      });
      return async () => (lost ? undefined : unlock());
    } catch (error) {
      if (!hasCode(error, "ELOCKED")) throw error;
    }
    const heartbeat = statSync(`${folder}.lock`, { throwIfNoEntry: false })?.mtimeMs;
    firstHeartbeat ??= heartbeat;
    if ((heartbeat !== undefined && heartbeat !== firstHeartbeat) || Date.now() > giveUpAt) {
      throw new Error(
        `Another Troupe process is using ${folder}. Stop it, or choose another folder with --data. ` +
          "To run several at once, set DATABASE_URL to a PostgreSQL server.",
      );
    }
    await sleep(200);
  }
}
