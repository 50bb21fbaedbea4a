import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { extensions } from "@/lib/server/db/durable-pglite";
import type { Migration } from "@/lib/server/db/read-migrations";

/** Prisma's schema engine as WebAssembly, which needs no download. Its package leaves the linking to a bundler. */
async function linkEngine(): Promise<void> {
  const folder = path.dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const wasm = await readFile(path.join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(wasm, {
    "./schema_engine_bg.js": bindings as WebAssembly.ModuleImports,
  });
  Reflect.get(bindings, "__wbg_set_wasm")(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

// Once per process: the bindings keep a single instance.
await linkEngine();

/** The SQL that takes a database from these migrations to this Prisma schema, or undefined when they agree. */
export async function diffSchema(migrations: Migration[], schema: string): Promise<string | undefined> {
  const pglite = await PGlite.create({ extensions });
  try {
    for (const { sql } of migrations) await pglite.exec(sql);
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite));
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => undefined,
      adapter,
    );
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : (stdout ?? "");
  } finally {
    await pglite.close();
  }
}
