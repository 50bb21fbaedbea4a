import { defineConfig } from "@playwright/test";

/** The containment cases in Firefox: `npx playwright test --config e2e/sandbox-firefox.config.ts`. */
export default defineConfig({
  testMatch: "*.firefox.ts",
  outputDir: "../test-results/firefox",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
});
