import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../blobs/testing/temporary-folder";
import { openDurablePglite } from "./durable-pglite";

test("a database whose creation was cut short is made again, and each commit syncs its log", async () => {
  const folder = path.join(temporaryFolder(), "database");
  fs.mkdirSync(`${folder}.new`);
  fs.writeFileSync(path.join(`${folder}.new`, "PG_VERSION"), "");
  const pglite = await openDurablePglite(folder);
  onTestFinished(() => pglite.close());
  await pglite.exec("CREATE TABLE notes (id int)");

  const synced: number[] = [];
  const spy = vi
    .spyOn(fs, "fsyncSync")
    .mockImplementation((descriptor) => void synced.push(fs.fstatSync(descriptor).ino));
  onTestFinished(() => spy.mockRestore());
  for (let id = 0; id < 5; id++) await pglite.query("INSERT INTO notes VALUES ($1)", [id]);

  const log = path.join(folder, "pg_wal");
  const logFiles = fs.readdirSync(log).map((name) => fs.statSync(path.join(log, name)).ino);
  expect(synced.filter((file) => logFiles.includes(file)).length).toBeGreaterThanOrEqual(5);
}, 120_000);
