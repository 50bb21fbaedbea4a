import { mkdir } from "node:fs/promises";
import { expect } from "@playwright/test";
import { openBundle } from "@/lib/skill/open-bundle";
import { makeBundle } from "@/lib/skill/testing/make-bundle";
import { urlSource } from "@/lib/skill/url-source";
import { apiUser } from "./support/api-user";
import { test } from "./support/app-test";
import { startTroupe } from "./support/start-troupe";

const MiB = 1024 * 1024;

test("starts with the official skills, signed by the instance", async ({ request }) => {
  expect((await request.get("/api/health")).status()).toBe(200);
  const [weather] = (await (await request.get("/api/v1/skills?q=weather")).json()).items;
  expect(weather).toMatchObject({ name: "weather", official: true });
  expect((await openBundle(urlSource(weather.uri, fetch))).signer).toBe(weather.publisher);
});

test("keeps what it acknowledged through a kill, and follows a change of port", async ({ request }, info) => {
  const dataDir = info.outputPath("data");
  await mkdir(dataDir, { recursive: true });
  const first = await startTroupe({ dataDir });
  const owner = await apiUser(request, first.url);
  await expect(startTroupe({ dataDir })).rejects.toThrow(/exited with 1.*(?:in use|another|Another)/s);
  await owner.call("POST", `/agents/${owner.agentId}/skills`, { releaseId: (await owner.publish(makeBundle())).id });
  await owner.call("POST", `/agents/${owner.agentId}/publish`);
  await first.stop("SIGKILL");

  const second = await startTroupe({ dataDir });
  try {
    const { skills } = await (await request.get(`${second.url}/api/v1/agents/${owner.agentId}/published`)).json();
    expect(skills).toHaveLength(4);
    for (const { uri, signer } of skills) expect((await openBundle(urlSource(uri, fetch))).signer).toBe(signer);
  } finally {
    await second.stop();
  }
});

test("serves a release's files as immutable data that can never be a page or a script", async ({ request, troupe }) => {
  const extras = { "page.html": "<script>1</script>", "art/a #1?%é.svg": "<svg/>" };
  const { uri } = await (await apiUser(request, troupe.url)).publish(makeBundle({}, extras));
  for (const file of ["handlers.js", "page.html", `art/${encodeURIComponent("a #1?%é.svg")}`]) {
    expect((await request.get(uri + file)).headers(), file).toMatchObject({
      "content-type": "text/plain; charset=utf-8",
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/^sandbox;/),
      "access-control-allow-origin": "*",
      "cache-control": expect.stringContaining("immutable"),
    });
  }
  const missing = await request.get(`${uri}constructor`);
  expect([
    missing.status(),
    missing.headers()["cache-control"],
    missing.headers()["access-control-allow-origin"],
  ]).toEqual([404, "no-store", "*"]);
  expect((await request.get(uri)).url()).toContain("/toastmaster?version=1.0.0");
});

test("takes the largest allowed bundle, and names the limit for a larger one", async ({ request, troupe }) => {
  const author = await apiUser(request, troupe.url);
  const withAssets = (last) => makeBundle({}, { "a.bin": new Uint8Array(25 * MiB), "b.bin": new Uint8Array(last) });
  const { uri } = await author.publish(withAssets(25 * MiB - 8192));
  expect(await urlSource(uri, fetch)("a.bin")).toHaveLength(25 * MiB);
  await expect(author.upload(withAssets(25 * MiB))).rejects.toThrow("b.bin: is past the limit of 50 MiB");
});

test("answers bad input with its cause", async ({ request, troupe }) => {
  const owner = await apiUser(request, troupe.url);
  const path = `/agents/${owner.agentId}`;
  await expect(owner.call("PATCH", path, { name: " " })).rejects.toThrow("name: must not be empty");
  await expect(owner.call("PATCH", path, { nmae: "x" })).rejects.toThrow("nmae");
  await expect(owner.call("PATCH", path, { persona: "x".repeat(2 * MiB) })).rejects.toThrow("limit of 1 MiB");
  await expect(owner.call("PATCH", path, Buffer.from("name=x"))).rejects.toThrow("invalid_request");
  expect((await owner.call("PATCH", path, { name: "a\0b\ud800" })).name).toBe("ab\ufffd");
});
