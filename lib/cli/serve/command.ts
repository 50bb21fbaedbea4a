import { Command, InvalidArgumentError, Option } from "commander";
import type { ServeOptions } from "./serve";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** Node reads an empty host as every address, which an unset shell variable should never ask for. */
function parseHost(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
  return text;
}

export const serveCommand = new Command("serve")
  .description("run the app")
  .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, 4280)
  .option("--host <address>", "the address to listen on", parseHost, "127.0.0.1")
  .option("--data <folder>", "where the database, files and secret are kept (default: TROUPE_DATA, else ./.troupe)")
  .addOption(new Option("--dev", "compile pages on demand and reload them on change").hideHelp())
  .action(async (options: ServeOptions) => (await import("./serve")).serve(options));
