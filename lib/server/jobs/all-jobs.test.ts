import { expect, onTestFinished, test, vi } from "vitest";
import { openTestInstance } from "../instance/testing/open-test-instance";

test("an instance expires conversations every hour, and that job completes", async () => {
  const { db, jobs, close } = await openTestInstance();
  onTestFinished(close);
  await jobs.startWorkers();
  expect(await db.$queryRaw`SELECT name, cron FROM pgboss.schedule`).toContainEqual({
    name: "expire-conversations",
    cron: "0 * * * *",
  });

  await jobs.send("expire-conversations");
  const states = () => db.$queryRaw`SELECT state::text FROM pgboss.job WHERE name = 'expire-conversations'`;
  await vi.waitFor(async () => expect(await states()).toContainEqual({ state: "completed" }), { timeout: 20_000 });
});
