import { startThread, type Thread } from "../instance/start-thread";
import type { ThreadReply, ThreadRequest } from "./pglite-messages";

export type PgliteThread = Thread<ThreadRequest, ThreadReply>;

/** Resolves once the database is open. `onCrash` is called if its thread dies after that. */
export function startPgliteThread(folder: string, onCrash: (error: Error) => void): Promise<PgliteThread> {
  return startThread({
    entry: "pglite-thread",
    beside: import.meta.url,
    workerData: { folder },
    title: `The database in ${folder}`,
    onCrash,
  });
}
