import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { type BuildOptions, build } from "esbuild";
import { buildFrame } from "@/lib/sandbox/browser/build-frame";
import { packageRoot } from "@/lib/server/instance/package-root";

const forBrowsers: BuildOptions = {
  absWorkingDir: packageRoot,
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  logLevel: "warning",
};

/** Writes an entry under a name made from its content, and gives the path that it is served at. */
async function buildHashed(entry: string, options: BuildOptions): Promise<string> {
  const names = { entryNames: "[name]-[hash]", chunkNames: "[name]-[hash]" };
  const { metafile } = await build({
    ...forBrowsers,
    ...names,
    ...options,
    entryPoints: [entry],
    outdir: "public/embed",
    metafile: true,
  });
  const [output = ""] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry) ?? [];
  return output.replace(/^public/, "");
}

/** Writes what other sites load: `/agent-3d.js`, the files that it fetches, and the sandbox frame. */
export async function buildEmbed(): Promise<void> {
  await rm(path.join(packageRoot, "public/embed"), { recursive: true, force: true });
  const [worker, agent, manifest, frame] = await Promise.all([
    buildHashed("lib/embed/render/render-worker.ts", { format: "iife" }),
    buildHashed("lib/embed/agent/start-agent.ts", { format: "esm", splitting: true }),
    buildHashed("lib/embed/agent/describe-from-manifest.ts", { format: "esm" }),
    buildFrame(),
  ]);
  await build({
    ...forBrowsers,
    entryPoints: ["lib/embed/loader.ts"],
    outfile: "public/agent-3d.js",
    format: "esm",
    define: { EMBED_FILES: JSON.stringify({ worker, agent, manifest }) },
  });
  await mkdir(path.join(packageRoot, "dist"), { recursive: true });
  await writeFile(path.join(packageRoot, "dist/sandbox.json"), JSON.stringify(frame));
}
