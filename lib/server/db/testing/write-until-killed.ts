/** A child process for tests: opens the database in the folder it is given, and prints each id once it is committed. */
import pino from "pino";
import { connectPglite } from "../connect-pglite";

const { pool } = await connectPglite(String(process.argv[2]), pino(process.stderr), console.error);
await pool.query("CREATE TABLE notes (id int PRIMARY KEY)");
for (let id = 1; ; id++) {
  await pool.query("INSERT INTO notes VALUES ($1)", [id]);
  console.log(String(id));
}
