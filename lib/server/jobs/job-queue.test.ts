import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import pino from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../db/open-database";
import { createTestDatabase } from "../db/testing/create-test-database";
import type { Job } from "./job";
import { createJobQueue } from "./job-queue";

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000 });
const NEVER_MS = 3_600_000;

/** Gives a function that opens one database and its queue, as a start of the app does. */
async function prepare() {
  const dataDir = await mkdtemp(path.join(tmpdir(), "troupe-jobs-"));
  const folder = path.join(dataDir, "database");
  const { databaseUrl, drop } = await createTestDatabase(folder);
  onTestFinished(() => drop().then(() => rm(dataDir, { recursive: true })));

  return async (jobs: Job[], pollMs = 50) => {
    const logged: string[] = [];
    const log = pino({ level: "warn" }, { write: (line) => logged.push(JSON.parse(line).msg) });
    const { pool, close } = await openDatabase({ databaseUrl, folder, migrations: [], log, onFailure: console.error });
    const queue = createJobQueue({ pool, jobs, log, pollMs });
    let stopping: Promise<void> | undefined;
    const stop = () => (stopping ??= queue.close().then(close));
    onTestFinished(stop);
    const states = async () =>
      (await pool.query("SELECT state FROM pgboss.job WHERE name = 'work'")).rows.map(({ state }) => state);
    return { queue, pool, logged, states, stop };
  };
}

test("a backlog and a new job run with their data, without waiting for a poll", async () => {
  const run = vi.fn();
  const { queue, states } = await (await prepare())([{ name: "work", run }], NEVER_MS);
  await queue.send("work", { n: 1 });
  await queue.send("work", { n: 2 });
  expect(await states()).toEqual(["created", "created"]);

  await queue.startWorkers();
  await eventually(async () => expect(await states()).toEqual(["completed", "completed"]));
  await queue.send("work", { n: 3 });
  await eventually(() => expect(run.mock.calls.map(([data]) => data.n).sort()).toEqual([1, 2, 3]));
});

test("a job that throws is logged and tried again", async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error("The kettle is empty."));
  const { queue, logged, states } = await (await prepare())([{ name: "work", retryDelaySeconds: 1, run }]);
  await queue.startWorkers();
  await queue.send("work");
  await eventually(async () => expect(await states()).toEqual(["completed"]));
  expect(run).toHaveBeenCalledTimes(2);
  expect(logged).toEqual(["The job work did not finish, and will be tried again. The kettle is empty."]);
});

test("a waiting job and one that a stop interrupted both run after a restart", async () => {
  const open = await prepare();
  const untilStopped = vi.fn(async (_data, signal) => {
    await once(signal, "abort");
    throw signal.reason;
  });
  const before = await open([{ name: "work", retryDelaySeconds: 1, run: untilStopped }]);
  await before.queue.startWorkers();
  await before.queue.send("work", { n: 1 });
  await before.queue.send("work", { n: 2 });
  await eventually(() => expect(untilStopped).toHaveBeenCalledOnce());
  await before.stop();
  expect(before.logged).toEqual([]);

  const run = vi.fn();
  await (await open([{ name: "work", run }])).queue.startWorkers();
  await eventually(() => expect(run.mock.calls.map(([data]) => data.n).sort()).toEqual([1, 2]));
});

test("a job with a schedule runs unasked", async () => {
  const open = await prepare();
  const run = vi.fn();
  const jobs = [{ name: "work", cron: "* * * * *", run }];
  const before = await open(jobs);
  await before.queue.startWorkers();
  // Schedules are looked at on a start and then twice a minute. This spares the test that wait.
  await before.queue.close();
  await before.pool.query("UPDATE pgboss.version SET cron_on = NULL");
  await before.stop();

  await (await open(jobs)).queue.startWorkers();
  await eventually(() => expect(run).toHaveBeenCalledWith(undefined, expect.any(AbortSignal)));
});

test("an outcome that cannot be stored is logged, and the worker carries on", async () => {
  const run = vi.fn();
  const { queue, pool, logged } = await (await prepare())([{ name: "work", run }]);
  run.mockImplementationOnce(() => pool.query("ALTER TABLE pgboss.job RENAME COLUMN output TO gone"));
  await queue.startWorkers();
  await queue.send("work");
  await eventually(() => expect(logged).toContain("Could not store the outcome of the job work"));

  await pool.query("ALTER TABLE pgboss.job RENAME COLUMN gone TO output");
  await queue.send("work");
  await eventually(() => expect(run).toHaveBeenCalledTimes(2));
});

test("an unknown job and a closed queue are refused, and an unused queue leaves the database alone", async () => {
  const { queue, pool } = await (await prepare())([{ name: "work", run: vi.fn() }]);
  await expect(queue.send("play")).rejects.toThrow('There is no job named "play"');
  await queue.close();
  await expect(queue.send("work")).rejects.toThrow("The job queue is closed.");
  expect((await pool.query("SELECT to_regclass('pgboss.job') AS name")).rows).toEqual([{ name: null }]);
});
