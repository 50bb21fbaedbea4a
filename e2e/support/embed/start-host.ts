import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DEFAULT_CHARACTER } from "@/lib/avatar/character";
import { packageRoot } from "@/lib/server/instance/package-root";
import { sourceOf } from "@/lib/skill/bundle";
import { openBundle } from "@/lib/skill/open-bundle";
import { hashFiles } from "@/lib/skill/pack-bundle";
import { requestedPermissions } from "@/lib/skill/permissions";

const read = (...parts) => new Uint8Array(readFileSync(path.join(packageRoot, ...parts)));
const folder = (name) => new Map(readdirSync(path.join(packageRoot, name)).map((file) => [file, read(name, file)]));

export const officialSkill = (name) => folder(`skills/${name}`);

/** Stands in for Troupe's server: the built embed and frame, and descriptions that a test publishes. */
export async function startHost() {
  const { html, csp } = JSON.parse(new TextDecoder().decode(read("dist/sandbox.json")));
  const files = new Map([
    ["/sandbox", html],
    ["/agent-3d.js", read("public/agent-3d.js")],
    ...[...folder("public/embed")].map(([name, bytes]) => [`/embed/${name}`, bytes]),
  ]);
  const sent = [];
  const server = createServer(({ url: requested }, response) => {
    const body = gzipSync(files.get(requested) ?? "");
    sent.push({ path: requested, bytes: body.length });
    const kind =
      requested === "/sandbox"
        ? { "Content-Type": "text/html", "Content-Security-Policy": csp }
        : { "Content-Type": requested.endsWith(".js") ? "text/javascript" : "text/plain" };
    const headers = { ...kind, "Content-Encoding": "gzip", "Access-Control-Allow-Origin": "*" };
    response.writeHead(files.has(requested) ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://localhost:${server.address().port}`;

  async function lock(bundleFiles) {
    const bundle = await openBundle(sourceOf(bundleFiles));
    const { name, version } = bundle.manifest;
    for (const [file, bytes] of bundleFiles) files.set(`/r/${name}/${file}`, bytes);
    const uri = `${url}/r/${name}/`;
    const pinned = {
      digest: bundle.digest,
      signer: null,
      runsCode: bundle.runsCode,
      tools: bundle.tools.map((tool) => tool.name),
      files: await hashFiles(bundleFiles),
    };
    const grants = { permissions: requestedPermissions(bundle), config: {}, mainThread: false };
    return { key: uri, uri, name, version, dependencies: [], ...pinned, ...grants };
  }

  return {
    files,
    sent,
    script: `<script type="module" src="${url}/agent-3d.js"></script>`,
    async publish(bundles) {
      const description = {
        id: "pip",
        name: "Pip",
        greeting: "Hi, I'm Pip. What shall we do?",
        character: DEFAULT_CHARACTER,
        trust: { policy: "owned-only", owners: [], whitelist: [] },
        skills: await Promise.all(bundles.map(lock)),
        blocked: [],
      };
      files.set("/api/v1/agents/pip/published", JSON.stringify(description));
    },
    close: () => server.close().closeAllConnections(),
  };
}
