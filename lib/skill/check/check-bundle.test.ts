import fc from "fast-check";
import { expect, it } from "vitest";
import { signBundle } from "../pack-bundle";
import { makeBundle, makeWallet, toFiles, withChangedByte } from "../testing/make-bundle";
import { checkBundle } from "./check-bundle";

const places = async (files) =>
  (await checkBundle(files)).problems.map(({ severity, file, field, line }) =>
    [severity, file, field, line].filter(Boolean).join(" "),
  );

it("finds nothing wrong with a good bundle", async () => {
  expect(await checkBundle(makeBundle())).toMatchObject({ problems: [], bundle: { runsCode: true } });
});

it("reports the faults of every file at once, by field and line", async () => {
  const files = makeBundle(
    { version: "one", permissions: { netwrok: [], network: ["https://example.com"] } },
    {
      "SKILL.md": undefined,
      "tools.json": {
        tools: [{ name: "toast", description: "x", input_schema: { properties: { a: { type: "text" } } } }],
      },
      "handlers.js": 'import fs from "node:fs";\nexport function roast() {}',
    },
  );
  expect(await places(files)).toEqual([
    "error SKILL.md",
    "error manifest.json version 4",
    "error manifest.json permissions.network[0] 17",
    "error manifest.json permissions 14",
    "error tools.json tools[0].input_schema.properties.a.type 9",
    "error handlers.js 1",
    "error handlers.js toast",
  ]);
  expect((await checkBundle(files)).bundle).toBeNull();
});

it.each([
  [{ name: "Toast Master" }, {}, "error manifest.json name 3"],
  [{ version: "v1.0.0" }, {}, "error manifest.json version 4"],
  [{ provides: { tools: ["toast", "roast"] } }, {}, "error manifest.json provides.tools[1] 12"],
  [{ permissions: undefined }, {}, "warning manifest.json permissions"],
  [{}, { "manifest.json": '{\n"name": "a"\n"version": "1.0.0"}' }, "error manifest.json 3"],
  [{}, { "handlers.js": "export function toast() {\n  return 1 +;\n}" }, "error handlers.js 2"],
  [{}, { "handlers.js": undefined }, "warning handlers.js"],
  [{ dependencies: { lodash: "^4.0.0" } }, {}, "error manifest.json dependencies 15"],
  [{ requires: { runtime: ">=9" } }, {}, "error manifest.json requires.runtime 16"],
  [{}, { "SKILL.md": new Uint8Array(Buffer.from("\uFEFF# Hi", "utf16le")) }, "error SKILL.md"],
  [{}, { "tools.json": "[".repeat(20_000) }, "error tools.json"],
  [{}, { "tools.json": Array.from({ length: 129 }, (_, index) => ({ name: `t${index}` })) }, "error tools.json tools"],
  [{}, { "tools.json": undefined }, "error tools.json"],
  [{}, { "signature.json": "{}" }, "error manifest.json author"],
  [{}, { "SKILL.md": "x".repeat(512 * 1024 + 1) }, "error SKILL.md"],
])("reports case %#", async (manifest, files, place) => {
  expect(await places(makeBundle(manifest, files))).toEqual([place]);
});

it.each([
  "export const toast = () => 1;",
  "export default { toast() {} };",
  "const a = () => 1; export { a as toast };",
  "export const { toast } = globalThis;",
])("finds the export in: %s", async (code) =>
  expect(await places(makeBundle({}, { "handlers.js": code }))).toEqual([]),
);

it("checks a signed bundle's assets, and leaves out a file that it does not list", async () => {
  const signed = await signBundle(makeBundle({}, { "assets/menu.json": "[1]" }), makeWallet("author"));
  expect(await places(withChangedByte(signed, "assets/menu.json"))).toEqual(["error assets/menu.json"]);
  const { files, bundle } = await checkBundle(new Map([...signed, ...toFiles({ "extra.js": "1" })]));
  expect([bundle.runsCode, files.has("extra.js")]).toEqual([true, false]);
});

it("gives a bundle or an error for any JSON in any field, and never throws", async () => {
  const field = fc.constantFrom(
    "name",
    "version",
    "author",
    "provides",
    "permissions",
    "integrity",
    "entry",
    "dependencies",
  );
  const property = fc.asyncProperty(field, fc.jsonValue(), fc.jsonValue(), async (key, value, input_schema) => {
    const { bundle, problems } = await checkBundle(
      makeBundle({ [key]: value }, { "tools.json": [{ name: "toast", input_schema }] }),
    );
    expect(bundle === null).toBe(problems.some(({ severity }) => severity === "error"));
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

it("accepts a schema that the sandbox accepts", async () => {
  const input_schema = { id: "old", properties: { phone: { pattern: "^\\d{3}\\-\\d{4}$" } } };
  expect(await places(makeBundle({}, { "tools.json": [{ name: "toast", description: "x", input_schema }] }))).toEqual(
    [],
  );
});
