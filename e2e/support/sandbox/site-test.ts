import { test as base } from "@playwright/test";
import { openSite } from "./open-site";

export const test = base.extend({
  agent: async ({ page }, use) => {
    const agent = await openSite(page);
    await use(agent);
    agent.close();
  },
});
