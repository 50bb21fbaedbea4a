import { chmod, rm } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { packageRoot } from "@/lib/server/instance/package-root";

/** Writes the command and its threads side by side in `dist`, where they find each other by name. */
export async function buildCli(): Promise<void> {
  const outdir = path.join(packageRoot, "dist");
  await rm(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: packageRoot,
    entryPoints: {
      cli: "lib/cli/main.ts",
      "pglite-thread": "lib/server/db/pglite-thread.ts",
      "embedding-thread": "lib/server/embeddings/embedding-thread.ts",
    },
    outdir,
    bundle: true,
    // Each command is its own chunk, so none pays for loading another's packages.
    splitting: true,
    packages: "external",
    platform: "node",
    target: "node20",
    format: "esm",
    logLevel: "warning",
  });
  await chmod(path.join(outdir, "cli.js"), 0o755);
}
