import { test as base } from "@playwright/test";
import { findBrowser } from "@/scripts/find-browser";
import { NO_WEBGL_FLAGS } from "./embed/without-webgl";
import { startTroupe } from "./start-troupe";
import { startSite } from "./static-site";

/** Tests of the whole app. Each worker has one instance, and tests stay apart by using their own wallets. */
export const test = base.extend({
  troupe: [
    async ({ playwright: _ }, use) => {
      const troupe = await startTroupe();
      await use(troupe);
      await troupe.stop();
    },
    { scope: "worker" },
  ],
  /** WebGL is drawn in software here, so only tests that are about drawing turn it on. */
  webgl: [false, { scope: "worker", option: true }],
  launchOptions: [
    ({ webgl }, use) => use({ executablePath: findBrowser(), args: webgl ? [] : NO_WEBGL_FLAGS }),
    { scope: "worker" },
  ],
  baseURL: ({ troupe }, use) => use(troupe.url),
  site: async ({ playwright: _ }, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
});
