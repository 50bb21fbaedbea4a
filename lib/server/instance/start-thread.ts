import { Worker } from "node:worker_threads";

/** A worker thread that posts one message when it is ready, and then one reply to each request, in order. */
export interface Thread<Request, Reply> {
  send(request: Request): Promise<Reply>;
  /** Ends the thread at once. Requests that are waiting, and all later ones, reject with the reason. */
  terminate(reason: Error): Promise<void>;
}

export interface ThreadOptions {
  /** The entry's file name with no extension. It lies beside the module at `beside`, in source and in `dist`. */
  entry: string;
  beside: string;
  workerData: unknown;
  /** What errors call the thread, such as "The database". */
  title: string;
  /** The thread died after it was ready. */
  onCrash(error: Error): void;
}

function spawn({ entry, beside, workerData }: ThreadOptions): Worker {
  if (!beside.endsWith(".ts")) return new Worker(new URL(`${entry}.js`, beside), { workerData });
  // Run from source, as tests are. A thread inherits no TypeScript loader, so it brings its own.
  const loader = `import("tsx/esm/api").then(({ tsImport }) => tsImport("./${entry}.ts", ${JSON.stringify(beside)}))`;
  return new Worker(loader, { workerData, eval: true, execArgv: [] });
}

/** Resolves once the thread is ready. */
export async function startThread<Request, Reply>(options: ThreadOptions): Promise<Thread<Request, Reply>> {
  const worker = spawn(options);
  const waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];
  let ended: Error | undefined;
  let started = false;

  const nextReply = () => new Promise<Reply>((resolve, reject) => waiting.push({ resolve, reject }));

  function end(reason: Error): void {
    ended ??= reason;
    for (const { reject } of waiting.splice(0)) reject(ended);
  }

  function crash(cause: Error): void {
    if (ended) return;
    const error = new Error(`${options.title} ${started ? "stopped" : "did not open"}: ${cause.message}`, { cause });
    end(error);
    if (started) options.onCrash(error);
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
