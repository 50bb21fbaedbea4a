import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    define,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** The sandbox frame as one document, and the Content-Security-Policy header to serve it with. */
export async function buildFrame(): Promise<{ html: string; csp: string }> {
  const script = await bundle("frame.ts", { WORKER_SOURCE: JSON.stringify(await bundle("worker.ts")) });
  const hash = createHash("sha256").update(script).digest("base64");
  // Workers inherit this. `data:` loads a skill's code and `unsafe-eval` compiles its schemas: neither reaches a network.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash}' data: 'unsafe-eval'`,
    "worker-src blob:",
    "connect-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  // The policy is in the document too, so the network stays shut behind a proxy that drops the header.
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return {
    html: `<!doctype html><html lang="en">${head}<title>Skill sandbox</title><script>${script}</script></html>`,
    csp: `${policy}; sandbox allow-scripts`,
  };
}
