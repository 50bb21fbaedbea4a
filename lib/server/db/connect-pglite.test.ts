import { spawn } from "node:child_process";
import { once } from "node:events";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";
import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../blobs/testing/temporary-folder";
import { connectPglite } from "./connect-pglite";
import { copyEmptyPglite } from "./testing/create-test-database";

async function emptyFolder() {
  const folder = path.join(temporaryFolder(), "database");
  await copyEmptyPglite(folder);
  return folder;
}

const connect = (folder: string, onFailure = console.error) => connectPglite(folder, pino(), onFailure);

test("a second process is refused, and after kill -9 a restart finds every acknowledged write", async () => {
  const folder = await emptyFolder();
  const script = path.join(import.meta.dirname, "testing", "write-until-killed.ts");
  const writer = spawn(process.execPath, ["--import", "tsx", script, folder], { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void writer.kill("SIGKILL"));
  let acknowledged = 0;
  const lines = createInterface(writer.stdout).on("line", (line) => {
    acknowledged = Number(line);
  });
  await once(lines, "line");

  await expect(connect(folder)).rejects.toThrow(`Another Troupe process is using ${folder}`);
  writer.kill("SIGKILL");
  await once(writer, "close");

  const { pool, close } = await connect(folder);
  onTestFinished(close);
  const { rows } = await pool.query("SELECT count(*)::int AS kept FROM notes WHERE id <= $1", [acknowledged]);
  expect(acknowledged).toBeGreaterThan(0);
  expect(rows).toEqual([{ kept: acknowledged }]);
}, 120_000);

test("a database that loses its lock stops writing and says so", async () => {
  const folder = await emptyFolder();
  const failures: Error[] = [];
  const { pool, close } = await connect(folder, (error) => failures.push(error));
  onTestFinished(close);
  await rm(`${folder}.lock`, { recursive: true });

  await expect.poll(() => failures[0]?.message, { timeout: 20_000 }).toContain("was removed or taken");
  await expect(pool.query("CREATE TABLE notes (id int)")).rejects.toThrow("was removed or taken");
});

test("a damaged database is named, and is not left locked", async () => {
  const folder = await emptyFolder();
  await writeFile(path.join(folder, "global", "pg_control"), "damaged");
  await expect(connect(folder)).rejects.toThrow(`The database in ${folder} did not open`);
  await expect(connect(folder)).rejects.toThrow(/did not open.*control/);
});
