import type pg from "pg";
import type PgBoss from "pg-boss";
import type { Logger } from "pino";
import { type Job, RETRY_LIMIT, TIME_LIMIT_SECONDS } from "./job";

/** Starts pg-boss on the instance's own pool, which on the embedded database is the only connection there is. */
export async function startBoss(pool: pg.Pool, jobs: readonly Job[], log: Logger): Promise<PgBoss> {
  const { default: Boss } = await import("pg-boss");
  const boss = new Boss({ db: { executeSql: (text, values) => pool.query(text, values) } });
  boss.on("error", (error) => log.warn({ err: error }, "Upkeep of the job queue failed"));
  await boss.start();
  try {
    for (const { name, cron, retryDelaySeconds = 30 } of jobs) {
      const queue = {
        name,
        retryLimit: RETRY_LIMIT,
        retryDelay: retryDelaySeconds,
        retryBackoff: true,
        expireInSeconds: TIME_LIMIT_SECONDS,
      };
      await boss.createQueue(name, queue);
      // Creating leaves a queue that exists as an older version set it up.
      await boss.updateQueue(name, queue);
      await (cron ? boss.schedule(name, cron) : boss.unschedule(name));
    }
  } catch (error) {
    await boss.stop({ graceful: false });
    throw error;
  }
  return boss;
}
