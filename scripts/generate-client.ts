import { runTool } from "./run-tool";

export function generateClient(): void {
  runTool("prisma/build/index.js", ["generate", "--no-hints"], {
    // Generating never runs the native schema engine, but Prisma downloads it unless told of some executable.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: "1",
  });
}
