// Runs on PGlite, and on a PostgreSQL server when TROUPE_TEST_DATABASE_URL is set.
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { openTestInstance } from "../instance/testing/open-test-instance";

const { db, close } = await openTestInstance();
afterAll(close);

const read = async (key: string) => (await db.setting.findUnique({ where: { key } }))?.value;

test("broken constraints give Prisma's codes, and the database carries on", async () => {
  await db.setting.create({ data: { key: "taken", value: "first" } });
  for (let attempt = 0; attempt < 50; attempt++) {
    await expect(db.setting.create({ data: { key: "taken", value: "again" } })).rejects.toMatchObject({
      code: "P2002",
    });
  }
  const orphan = { id: "orphan", address: "nobody", expiresAt: new Date() };
  await expect(db.signIn.create({ data: orphan })).rejects.toMatchObject({ code: "P2003" });
  expect(await read("taken")).toBe("first");
});

test("a rollback undoes its own writes and not those made meanwhile", async () => {
  let outside: Promise<unknown> | undefined;
  const failing = db.$transaction(async (tx) => {
    await tx.setting.create({ data: { key: "inside", value: "lost" } });
    outside = db.setting.create({ data: { key: "outside", value: "kept" } }).then();
    await sleep(50);
    await tx.setting.create({ data: { key: "inside", value: "a duplicate" } });
  });
  await expect(failing).rejects.toMatchObject({ code: "P2002" });
  await outside;
  expect([await read("inside"), await read("outside")]).toEqual([undefined, "kept"]);
});

test("concurrent transactions lose no update, however long they queue", async () => {
  await db.setting.create({ data: { key: "count", value: "0" } });
  // Together they hold the row for longer than the two seconds that Prisma waits by default.
  const increment = () =>
    db.$transaction(async (tx) => {
      const [row] = await tx.$queryRaw<{ value: string }[]>`SELECT value FROM "Setting" WHERE key = 'count' FOR UPDATE`;
      await sleep(25);
      await tx.setting.update({ where: { key: "count" }, data: { value: String(Number(row?.value) + 1) } });
    });
  await Promise.all(Array.from({ length: 100 }, increment));
  expect(await read("count")).toBe("100");
});

test("a transaction gets the isolation level that it asks for", async () => {
  const level = db.$transaction((tx) => tx.$queryRaw`SHOW transaction_isolation`, { isolationLevel: "Serializable" });
  expect(await level).toEqual([{ transaction_isolation: "serializable" }]);
});

test("large values and any script come back unchanged", async () => {
  const value = "劇団 🎭 ".repeat(500_000);
  await db.setting.create({ data: { key: "large", value } });
  expect((await read("large")) === value).toBe(true);
});

test("trigram search is installed", async () => {
  expect(await db.$queryRaw`SELECT 'weather' % 'wether' AS similar`).toEqual([{ similar: true }]);
});

test("the event loop turns while a statement runs", async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await db.$executeRaw`SELECT pg_sleep(0.5)`;
  clearInterval(timer);
  expect(turns).toBeGreaterThan(10);
});
