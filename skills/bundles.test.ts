import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sourceOf } from "@/lib/skill/bundle";
import { openBundle } from "@/lib/skill/open-bundle";

function open(name) {
  const folder = path.join(import.meta.dirname, name);
  const files = readdirSync(folder).map((file) => [file, new Uint8Array(readFileSync(path.join(folder, file)))]);
  return openBundle(sourceOf(new Map(files)));
}

test.each(["gestures", "breathing-coach", "unit-converter", "weather"])("%s exports its tools", async (name) => {
  const { manifest, tools } = await open(name);
  expect(manifest).toMatchObject({ name, license: "MIT", permissions: {} });
  expect(manifest.provides.tools).toEqual(tools.map((tool) => tool.name));
  expect(Object.keys(await import(`./${name}/handlers.js`)).sort()).toEqual(manifest.provides.tools.toSorted());
});

test("plain-speaker runs no code", async () => {
  expect(await open("plain-speaker")).toMatchObject({ runsCode: false, tools: [], code: null });
});
