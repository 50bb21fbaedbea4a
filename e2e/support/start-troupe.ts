import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

export const CLI = path.resolve(import.meta.dirname, "../../dist/cli.js");

/** The production build, served by the real command on a free port, with none of this shell's settings. */
export async function startTroupe({ dataDir = "", env = {} } = {}) {
  const folder = dataDir || (await mkdtemp(path.join(tmpdir(), "troupe-e2e-")));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:TROUPE_|DATABASE_URL$|NODE_ENV$)/.test(name));
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", "--data", folder], {
    env: { ...Object.fromEntries(inherited), TROUPE_EMBEDDING_MODEL: "off", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /^Troupe is ready at (.+)$/.exec(line)?.[1];
  if (!url) throw new Error(`troupe serve exited with ${line}: ${log}`);

  return {
    url,
    dataDir: folder,
    log: () => log,
    /** A data folder that the caller gave is left in place. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
      if (!dataDir) await rm(folder, { recursive: true });
    },
  };
}
