import path from "node:path";
import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../blobs/testing/temporary-folder";
import { connectPglite } from "./connect-pglite";
import { connectPostgres } from "./connect-postgres";
import { migrate } from "./migrate";
import { createTestDatabase } from "./testing/create-test-database";

const first = { name: "0001_first", sql: "CREATE TABLE one (id int); INSERT INTO one VALUES (1);", checksum: "a" };
const second = { name: "0002_second", sql: "CREATE TABLE two (id int);", checksum: "b" };

async function emptyDatabase() {
  const folder = path.join(temporaryFolder(), "database");
  const { databaseUrl, drop } = await createTestDatabase(folder);
  const { pool, close } = await (databaseUrl
    ? connectPostgres(databaseUrl)
    : connectPglite(folder, pino(), console.error));
  // Dropping the database ends connections that are still closing, and the pool reports that.
  pool.on("error", () => undefined);
  onTestFinished(() => close().then(drop));
  return pool;
}

test("each migration is applied once, even by instances that start together", async () => {
  const pool = await emptyDatabase();
  const applied = await Promise.all([1, 2, 3].map(() => migrate(pool, [first])));
  expect(applied.flat()).toEqual([first.name]);
  expect(await migrate(pool, [first, second])).toEqual([second.name]);
  expect((await pool.query("SELECT id FROM one")).rows).toEqual([{ id: 1 }]);
});

test("an edited migration and a newer database are refused", async () => {
  const pool = await emptyDatabase();
  await migrate(pool, [first, second]);
  await expect(migrate(pool, [{ ...first, checksum: "c" }, second])).rejects.toThrow("0001_first was edited");
  await expect(migrate(pool, [first])).rejects.toThrow(/0002_second.*newer Troupe/);
});

test("a failed upgrade leaves nothing behind", async () => {
  const pool = await emptyDatabase();
  const broken = { ...second, sql: `${second.sql} SELECT * FROM missing;` };
  await expect(migrate(pool, [first, broken])).rejects.toThrow(/0002_second failed.*"missing" does not exist/);
  expect(await migrate(pool, [first, second])).toEqual([first.name, second.name]);
});
