import { expect, it } from "vitest";
import { urlSource } from "./url-source";

const URI = "https://example.com/skills/a/";

it("escapes each part of a path", async () => {
  const bytes = await urlSource(URI, async (url) => new Response(url))("clips/a #1?.glb");
  expect(new TextDecoder().decode(bytes)).toBe(`${URI}clips/a%20%231%3F.glb`);
});

it("tells a missing file from a failing host", async () => {
  const answering = (status) => urlSource(URI, async () => new Response("", { status }))("tools.json");
  expect(await answering(404)).toBeUndefined();
  await expect(answering(503)).rejects.toThrow(/^tools\.json: .*503/);
});

it("stops reading an endless file at the limit", async () => {
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1 << 20)) });
  await expect(urlSource(URI, async () => new Response(endless))("a.glb")).rejects.toThrow("25 MiB");
});
