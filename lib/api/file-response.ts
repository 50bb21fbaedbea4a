import type { Context } from "hono";
import { lookup } from "mrmime";
import { z } from "zod";
import type { ServedFile } from "@/lib/server/bundles/stored-files";
import { textSchema } from "@/lib/server/field-schemas";

export const filePathSchema = textSchema(512);

export const answersFile = {
  200: { description: "The file's bytes", content: { "*/*": { schema: z.string().meta({ format: "binary" }) } } },
};

/** Whatever a browser could run or lay out as a page goes out as plain text: it must never act as part of this site. */
function contentTypeOf(path: string): string {
  const type = lookup(path) ?? "application/octet-stream";
  if (/^text\/|script|xml/.test(type)) return "text/plain; charset=utf-8";
  return /^(?:image|audio|video|model)\/|json$/.test(type) ? type : "application/octet-stream";
}

export function fileResponse(c: Context, { path, blob, bytes }: ServedFile, cacheControl: string): Response {
  const headers = { "Cache-Control": cacheControl, ETag: `"${blob}"` };
  if (c.req.header("if-none-match")?.includes(blob)) return c.body(null, 304, headers);
  return c.body(bytes, 200, { ...headers, "Content-Type": contentTypeOf(path) });
}
