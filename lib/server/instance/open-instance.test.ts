import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../blobs/testing/temporary-folder";
import { createTestDatabase } from "../db/testing/create-test-database";
import { instance } from "./instance";
import { openInstance } from "./open-instance";
import { openTestInstance } from "./testing/open-test-instance";

test("data and keys outlast a restart, and another secret is refused", async () => {
  const dataDir = temporaryFolder();
  const { databaseUrl, drop } = await createTestDatabase(path.join(dataDir, "database"));
  onTestFinished(drop);
  const env = { DATABASE_URL: databaseUrl, TROUPE_DATA: dataDir, TROUPE_LOG_LEVEL: "error" };
  const open = (more = {}) => openInstance({ url: "http://localhost:1", env: { ...env, ...more } });

  const first = await open();
  const hash = await first.blobs.put(new Uint8Array([1]));
  await first.db.setting.create({ data: { key: "note", value: hash } });
  await first.close();

  await expect(open({ TROUPE_SECRET: "x".repeat(32) })).rejects.toThrow("first opened with a different secret");

  const second = await open({ TROUPE_SECRET: first.secret, TROUPE_URL: "https://agents.example.com" });
  onTestFinished(second.close);
  expect([first.url, second.url]).toEqual(["http://localhost:1", "https://agents.example.com"]);
  expect(second.signingKey).toBe(first.signingKey);
  const { value } = await second.db.setting.findUniqueOrThrow({ where: { key: "note" } });
  expect(await second.blobs.get(value)).toEqual(new Uint8Array([1]));
}, 60_000);

test("there is a current instance only while one is open", async () => {
  const opened = await openTestInstance();
  expect(instance()).toBe(opened);
  await opened.close();
  expect(instance).toThrow("No Troupe instance is open");
});
