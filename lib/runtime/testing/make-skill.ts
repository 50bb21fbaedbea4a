import { digestOf, integrityOf } from "@/lib/skill/integrity";
import { requestedPermissions } from "@/lib/skill/permissions";
import { makeBundle } from "@/lib/skill/testing/make-bundle";

/** A bundle with one tool for each function that `code` exports. `schemas` gives tools their input_schema. */
export function makeSkill(name, code, { schemas = {}, files = {}, ...manifest } = {}) {
  const names = [...code.matchAll(/export (?:async )?(?:function|const) (\w+)/g)].map((match) => match[1]);
  const tools = names.map((tool) => ({ name: tool, description: `Does ${tool}.`, input_schema: schemas[tool] }));
  return makeBundle(
    { name, provides: { tools: names }, ...manifest },
    { "tools.json": { tools }, "handlers.js": code, ...files },
  );
}

/** The entry that a server would write for these unsigned files, granting what they ask for. */
export async function lockOf(files, uri, overrides = {}) {
  const manifest = manifestOf(files);
  const runsCode = manifest.provides.tools.length > 0 && files.has("handlers.js");
  const hashes = await Promise.all([...files].map(async ([path, bytes]) => [path, await integrityOf(bytes)]));
  return {
    key: uri,
    uri,
    name: manifest.name,
    version: manifest.version,
    digest: await digestOf(files.get("manifest.json")),
    signer: null,
    runsCode,
    tools: manifest.provides.tools,
    files: Object.fromEntries(hashes),
    permissions: requestedPermissions({ manifest, runsCode }),
    config: {},
    dependencies: [],
    mainThread: false,
    ...overrides,
  };
}

const manifestOf = (files) => JSON.parse(new TextDecoder().decode(files.get("manifest.json")));

export const nameOf = (files) => manifestOf(files).name;
