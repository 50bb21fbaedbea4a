#!/usr/bin/env node
import { program } from "commander";
import { description, version } from "@/package.json";
import { fail } from "./fail";
import { serveCommand } from "./serve/command";

// A command's file declares only its options. It imports its work when run, which keeps the others quick to start.
program.name("troupe").description(description).version(version).addCommand(serveCommand);

await program.parseAsync().catch(fail);
