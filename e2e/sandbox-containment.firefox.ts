import { test as base } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { CONTAINMENT_CASES } from "./support/sandbox/containment-cases";
import { openSite } from "./support/sandbox/open-site";

const executablePath = process.env.TROUPE_FIREFOX ?? "/usr/bin/firefox-esr";

// Playwright drives only its own patched Firefox, so here it runs the tests and Puppeteer drives the real one.
const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 150_000 },
  ],
  agent: async ({ firefox }, use) => {
    const context = await firefox.createBrowserContext();
    const agent = await openSite(await context.newPage());
    await use(agent);
    await context.close();
    agent.close();
  },
});

for (const [name, run] of Object.entries(CONTAINMENT_CASES)) test(name, ({ agent }) => run(agent));
