import type PgBoss from "pg-boss";
import type { Logger } from "pino";
import { type Job, TIME_LIMIT_SECONDS } from "./job";

export interface JobWorker {
  /** Looks for work now, not at the next poll. */
  wake(): void;
  /** Signals the running job, and resolves once its outcome is stored. */
  stop(): Promise<void>;
}

/**
 * Runs the jobs of one name, one at a time. pg-boss's own `work` does not await storing an outcome, so a database
 * outage at that moment would end the process with an unhandled rejection.
 */
export function startWorker(boss: PgBoss, job: Job, log: Logger, pollMs: number): JobWorker {
  let stopped = false;
  let woken = false;
  let draining: Promise<void> | undefined;
  let current: AbortController | undefined;

  async function attempt({ id, data, retryCount, retryLimit }: PgBoss.JobWithMetadata<unknown>): Promise<void> {
    const controller = new AbortController();
    current = controller;
    const outOfTime = new Error(`It ran for more than ${TIME_LIMIT_SECONDS / 60} minutes.`);
    const timer = setTimeout(() => controller.abort(outOfTime), TIME_LIMIT_SECONDS * 1000);
    try {
      if (stopped) throw new Error("Troupe is stopping.");
      await job.run(data ?? undefined, controller.signal);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      const next = retryCount < retryLimit ? "will be tried again" : "has no tries left";
      log[stopped ? "info" : "warn"]({ job: id }, `The job ${job.name} did not finish, and ${next}. ${message}`);
      log.debug({ job: id, err: error }, "The job's error in full");
      await boss.fail(job.name, id, { message });
      return;
    } finally {
      clearTimeout(timer);
    }
    await boss.complete(job.name, id);
  }

  async function drain(): Promise<void> {
    while (woken && !stopped) {
      woken = false;
      for (const next of await boss.fetch(job.name, { includeMetadata: true })) {
        woken = true;
        await attempt(next);
      }
    }
  }

  function wake(): void {
    woken = true;
    draining ??= drain()
      .catch((error) => log.error({ err: error }, `Could not store the outcome of the job ${job.name}`))
      .finally(() => {
        draining = undefined;
      });
  }

  const poll = setInterval(wake, pollMs);
  wake();
  return {
    wake,
    async stop() {
      stopped = true;
      clearInterval(poll);
      current?.abort(new Error("Troupe is stopping."));
      await draining;
    },
  };
}
