import { expect, test } from "vitest";
import { diffSchema } from "./diff-schema";

const schemaWith = (fields: string) => `
datasource db {
  provider = "postgresql"
}
model Note {
  id Int @id
  ${fields}
}`;

test("a field that no migration adds is drift", async () => {
  const migrations = [{ name: "0001_init", checksum: "", sql: 'CREATE TABLE "Note" (id INTEGER PRIMARY KEY)' }];
  expect(await diffSchema(migrations, schemaWith(""))).toBeUndefined();
  expect(await diffSchema(migrations, schemaWith("title String"))).toMatch(/ADD COLUMN\s+"title" TEXT NOT NULL/);
}, 120_000);
