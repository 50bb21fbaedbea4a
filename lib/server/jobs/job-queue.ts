import type pg from "pg";
import type PgBoss from "pg-boss";
import type { Logger } from "pino";
import type { Job } from "./job";
import { startBoss } from "./start-boss";
import { type JobWorker, startWorker } from "./start-worker";

export interface JobQueue {
  /**
   * Resolves once the job is stored. It then outlasts a restart, and any instance may run it. Never call this inside
   * a transaction: on the embedded database it would wait for the connection that the transaction holds.
   */
  send(name: string, data?: object): Promise<void>;
  /** Makes this process run jobs. Without it, it only sends them. */
  startWorkers(): Promise<void>;
  /** Signals the running jobs and waits for them. One that gives up is tried again after the next start. */
  close(): Promise<void>;
}

export interface JobQueueOptions {
  pool: pg.Pool;
  jobs: readonly Job[];
  log: Logger;
  /** How soon a retry, a scheduled run or another instance's job is noticed. A job sent from here starts at once. */
  pollMs?: number;
}

/** Touches neither pg-boss nor the database until it is first used. */
export function createJobQueue({ pool, jobs, log, pollMs = 5000 }: JobQueueOptions): JobQueue {
  const workers = new Map<string, JobWorker>();
  let starting: Promise<PgBoss> | undefined;
  let closed = false;

  async function started(): Promise<PgBoss> {
    if (closed) throw new Error("The job queue is closed.");
    starting ??= startBoss(pool, jobs, log).catch((error) => {
      starting = undefined;
      throw error;
    });
    return starting;
  }

  return {
    async send(name, data) {
      if (!jobs.some((job) => job.name === name)) {
        throw new Error(`There is no job named "${name}". List it in lib/server/jobs/all-jobs.ts.`);
      }
      // A job is due only after its start time, and PGlite's clock may not have ticked by the time the worker looks.
      await (await started()).send({ name, data, options: { startAfter: "-1 second" } });
      workers.get(name)?.wake();
    },
    async startWorkers() {
      const boss = await started();
      for (const job of jobs) {
        if (!closed && !workers.has(job.name)) workers.set(job.name, startWorker(boss, job, log, pollMs));
      }
    },
    async close() {
      closed = true;
      await Promise.all([...workers.values()].map((worker) => worker.stop()));
      // A start that fails is reported to the caller who asked for it.
      const [start] = await Promise.allSettled([starting]);
      if (start.status === "fulfilled") await start.value?.stop({ graceful: false });
    },
  };
}
