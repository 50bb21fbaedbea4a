import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["lib/**/*.test.ts", "skills/*.test.ts", "scripts/**/*.test.ts", "e2e/*.test.ts"],
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
