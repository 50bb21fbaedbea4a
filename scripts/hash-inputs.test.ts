import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/lib/server/blobs/testing/temporary-folder";
import { hashInputs } from "./hash-inputs";

function write(root: string, file: string, content: string) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), content);
}

test.each([
  ["lib/skill/trust.ts", true],
  ["app/page.tsx", true],
  ["package-lock.json", true],
  ["lib/skill/trust.test.ts", false],
  ["lib/skill/testing/sample.ts", false],
  ["docs/architecture.md", false],
  ["public/embed/chunk.js", false],
])("a change to %s needs a new build: %s", (file, rebuilds) => {
  const root = temporaryFolder();
  write(root, file, "before");
  const before = hashInputs(root);
  write(root, file, "after!");
  expect(hashInputs(root) !== before).toBe(rebuilds);
});

test("a moved page needs a new build", () => {
  const root = temporaryFolder();
  write(root, "app/old/page.tsx", "same");
  const before = hashInputs(root);
  renameSync(path.join(root, "app/old"), path.join(root, "app/new"));
  expect(hashInputs(root)).not.toBe(before);
});
