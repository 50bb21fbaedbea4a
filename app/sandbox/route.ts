import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { instance } from "@/lib/server/instance/instance";

async function loadFrame() {
  const text = await readFile(path.join(instance().root, "dist/sandbox.json"), "utf8");
  const { html, csp }: { html: string; csp: string } = JSON.parse(text);
  return { html, csp, etag: `W/"${createHash("sha256").update(text).digest("hex")}"` };
}

let frame: ReturnType<typeof loadFrame> | undefined;

/** The frame that skills run in. Any site may embed it: its policy gives it no origin and no network. */
export async function GET({ headers: asked }: Request): Promise<Response> {
  const held = asked.get("if-none-match");
  frame ??= loadFrame();
  const { html, csp, etag } = await frame;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": csp,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "public, no-cache",
    ETag: etag,
  };
  if (held === etag) return new Response(null, { status: 304, headers });
  return new Response(html, { headers });
}
