import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { instance } from "@/lib/server/instance/instance";

async function loadFrame() {
  const text = await readFile(path.join(instance().root, "dist/sandbox.json"), "utf8");
  const { html, csp }: { html: string; csp: string } = JSON.parse(text);
  // Next does not compress what a route handler answers.
  return { html, gzipped: gzipSync(html), csp, etag: `W/"${createHash("sha256").update(text).digest("hex")}"` };
}

let frame: ReturnType<typeof loadFrame> | undefined;

/** The frame that skills run in. Any site may embed it: its policy gives it no origin and no network. */
export async function GET({ headers: asked }: Request): Promise<Response> {
  const [held, accepted] = [asked.get("if-none-match"), asked.get("accept-encoding")];
  frame ??= loadFrame();
  const { html, gzipped, csp, etag } = await frame;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": csp,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "public, no-cache",
    Vary: "Accept-Encoding",
    ETag: etag,
  };
  if (held === etag) return new Response(null, { status: 304, headers });
  if (!accepted?.includes("gzip")) return new Response(html, { headers });
  return new Response(gzipped, { headers: { ...headers, "Content-Encoding": "gzip" } });
}
