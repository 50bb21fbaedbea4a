/** Builds what `troupe serve` runs, unless it is up to date. With `--dev`, leaves the pages to Next's dev mode. */
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "@/lib/server/instance/package-root";
import { buildCli } from "./build-cli";
import { buildEmbed } from "./build-embed";
import { generateClient } from "./generate-client";
import { hashInputs } from "./hash-inputs";
import { runTool } from "./run-tool";

const OUTPUTS = ["lib/server/db/generated/client.ts", "dist/cli.js", "public/agent-3d.js", ".next/BUILD_ID"];
const stamp = path.join(packageRoot, ".next", "inputs.sha256");

function isBuiltFrom(inputs: string): boolean {
  const complete = OUTPUTS.every((output) => existsSync(path.join(packageRoot, output)));
  return complete && existsSync(stamp) && readFileSync(stamp, "utf8") === inputs;
}

const inputs = hashInputs(packageRoot);
if (!isBuiltFrom(inputs)) {
  console.error("Building Troupe…");
  rmSync(stamp, { force: true });
  generateClient();
  await buildCli();
  await buildEmbed();
  if (!process.argv.includes("--dev")) {
    runTool("next/dist/bin/next", ["build"], { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
    writeFileSync(stamp, inputs);
  }
}
