import { test as base } from "@playwright/test";
import { startSite } from "../static-site";
import { startHost } from "./start-host";

function recordEvents() {
  window.seen = [];
  for (const type of ["agent:first-frame", "agent:ready", "agent:error", "skill-done"]) {
    document.addEventListener(type, () => window.seen.push(type));
  }
}

export const test = base.extend({
  servers: async ({ page }, use) => {
    const [host, site] = await Promise.all([startHost(), startSite()]);
    await page.addInitScript(recordEvents);
    await use({ host, site });
    host.close();
    site.close();
  },
  host: ({ servers }, use) => use(servers.host),
  site: ({ servers }, use) => use(servers.site),
  /** Opens a page of another site that holds the snippet and this markup. */
  visit: ({ page, host, site }, use) => use((body) => page.goto(site.page(host.script + body))),
  fired: ({ page }, use) => use((type) => page.waitForFunction((name) => window.seen.includes(name), type)),
});
