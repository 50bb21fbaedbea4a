import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

const INPUTS = [
  "app",
  "lib",
  "public",
  "scripts",
  "prisma/schema.prisma",
  "package.json",
  "package-lock.json",
  "next.config.ts",
  "tsconfig.json",
  ".postcssrc.json",
];

const TESTS_AND_DOCS = /\.test\.tsx?$|\/testing$|\.md$/;
const OUTPUTS = new Set(["lib/server/db/generated", "public/embed", "public/agent-3d.js"]);

function listFiles(root: string, entry: string): string[] {
  const file = path.join(root, entry);
  if (TESTS_AND_DOCS.test(entry) || OUTPUTS.has(entry) || !existsSync(file)) return [];
  if (!statSync(file).isDirectory()) return [entry];
  return readdirSync(file)
    .sort()
    .flatMap((name) => listFiles(root, `${entry}/${name}`));
}

/** A hash of the names and contents of all that the build reads. Times are left out, since a checkout changes them. */
export function hashInputs(root: string): string {
  const hash = createHash("sha256");
  for (const entry of INPUTS.flatMap((input) => listFiles(root, input))) {
    const content = readFileSync(path.join(root, entry));
    hash.update(`${entry}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}
