import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, "package.json"))) return folder;
  if (folder === path.dirname(folder)) throw new Error("Troupe's package.json is missing. Install Troupe again.");
  return findRoot(path.dirname(folder));
}

/** The folder that Troupe is installed in, the same from source and from `dist`, whatever the working folder is. */
export const packageRoot = findRoot(path.dirname(fileURLToPath(import.meta.url)));
