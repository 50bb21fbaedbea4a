import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { packageRoot } from "@/lib/server/instance/package-root";

/** Runs the script of an installed package, such as `next/dist/bin/next`, and throws when it fails. */
export function runTool(script: string, args: string[], env: Record<string, string> = {}): void {
  const { status, signal, error } = spawnSync(
    process.execPath,
    [createRequire(import.meta.url).resolve(script), ...args],
    {
      cwd: packageRoot,
      env: { ...process.env, ...env },
      // Its progress goes to standard error: the first line that `npm start` itself prints is the URL.
      stdio: ["ignore", process.stderr, process.stderr],
    },
  );
  if (status !== 0) {
    throw new Error(`${script} ${args.join(" ")} failed (${error?.message ?? signal ?? `exit code ${status}`}).`);
  }
}
