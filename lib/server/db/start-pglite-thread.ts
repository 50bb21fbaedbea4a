import { Worker } from "node:worker_threads";
import type { ThreadReply, ThreadRequest } from "./pglite-messages";

export interface PgliteThread {
  send(request: ThreadRequest): Promise<ThreadReply>;
  /** Ends the thread at once. Requests that are waiting, and all later ones, reject with the reason. */
  terminate(reason: Error): Promise<void>;
}

function spawn(workerData: { folder: string }): Worker {
  if (!import.meta.url.endsWith(".ts")) {
    return new Worker(new URL("pglite-thread.js", import.meta.url), { workerData });
  }
  // Run from source, as tests are. A thread inherits no TypeScript loader, so it brings its own.
  const here = JSON.stringify(import.meta.url);
  const loader = `import("tsx/esm/api").then(({ tsImport }) => tsImport("./pglite-thread.ts", ${here}))`;
  return new Worker(loader, { workerData, eval: true, execArgv: [] });
}

/** Resolves once the database is open. `onCrash` is called if its thread dies after that. */
export async function startPgliteThread(folder: string, onCrash: (error: Error) => void): Promise<PgliteThread> {
  const worker = spawn({ folder });
  const waiting: { resolve(reply: ThreadReply): void; reject(error: Error): void }[] = [];
  let ended: Error | undefined;
  let started = false;

  const nextReply = () => new Promise<ThreadReply>((resolve, reject) => waiting.push({ resolve, reject }));

  function end(reason: Error): void {
    ended ??= reason;
    for (const { reject } of waiting.splice(0)) reject(ended);
  }

  function crash(cause: Error): void {
    if (ended) return;
    const error = new Error(`The database in ${folder} ${started ? "stopped" : "did not open"}: ${cause.message}`, {
      cause,
    });
    end(error);
    if (started) onCrash(error);
  }

  worker.on("message", (reply) => waiting.shift()?.resolve(reply));
  worker.on("error", crash);
  worker.on("exit", (code) => crash(new Error(`its thread exited with code ${code}`)));
  await nextReply();
  started = true;

  return {
    send(request) {
      if (ended) return Promise.reject(ended);
      worker.postMessage(request);
      return nextReply();
    },
    async terminate(reason) {
      end(reason);
      await worker.terminate();
    },
  };
}
