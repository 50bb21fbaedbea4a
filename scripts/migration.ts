/** `migration.ts check` fails when the migrations do not give the schema; `migration.ts write NAME` makes up the gap. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { program } from "commander";
import { extensions } from "@/lib/server/db/durable-pglite";
import { readMigrations } from "@/lib/server/db/read-migrations";
import { packageRoot } from "@/lib/server/instance/package-root";
import { diffSchema } from "./diff-schema";

const folder = path.join(packageRoot, "prisma", "migrations");
const schema = await readFile(path.join(packageRoot, "prisma", "schema.prisma"), "utf8");
const migrations = await readMigrations(folder);

/** The schema cannot name extensions, so each is created by the first migration written after it is listed. */
function createNewExtensions(): string[] {
  return Object.keys(extensions)
    .map((name) => `CREATE EXTENSION IF NOT EXISTS ${name};\n`)
    .filter((statement) => !migrations.some(({ sql }) => sql.includes(statement)));
}

program.command("check").action(async () => {
  const missing = await diffSchema(migrations, schema);
  if (missing !== undefined) {
    program.error(
      `The schema has changes that no migration makes. Run \`npm run db:migration -- NAME\`.\n\n${missing}`,
    );
  }
  console.log("The migrations match the schema.");
});

program.command("write <name>").action(async (name: string) => {
  if (!/^[a-z\d_-]+$/.test(name)) program.error("Name the migration with a-z, 0-9, hyphens and underscores.");
  const changes = await diffSchema(migrations, schema);
  const sql = [...createNewExtensions(), ...(changes ? [changes] : [])].join("\n");
  if (!sql) program.error("The migrations already match the schema, so none was written.");
  // Numbered, not dated: the order never depends on anyone's clock.
  const target = path.join(folder, `${String(migrations.length + 1).padStart(4, "0")}_${name}`);
  await mkdir(target);
  await writeFile(path.join(target, "migration.sql"), sql);
  console.log(`Wrote ${path.relative(packageRoot, target)}`);
});

await program.parseAsync();
