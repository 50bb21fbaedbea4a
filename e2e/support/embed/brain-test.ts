import { startMockModel } from "@/lib/server/models/testing/mock-model";
import { apiUser } from "../api-user";
import { test as base } from "../app-test";

export const test = base.extend({
  model: async ({ playwright: _ }, use) => {
    const model = await startMockModel();
    await use(model);
    model.close();
  },
  owner: async ({ request, troupe }, use) => use(await apiUser(request, troupe.url)),
  /** Publishes the owner's agent with these bundles added, and opens another site's page that embeds it. */
  embed: ({ page, troupe, site, owner, model }, use) =>
    use(async ({ bundles = [], hasModel = true, attributes = "" } = {}) => {
      const { agentId, workspaceId, call } = owner;
      if (hasModel) {
        const endpoint = { provider: "openai", baseUrl: model.baseUrl, model: "mock-1", apiKey: "sk-mock" };
        const { id } = await call("POST", `/workspaces/${workspaceId}/models`, endpoint);
        await call("POST", `/models/${id}/allow-local`);
      }
      for (const files of bundles) {
        await call("POST", `/agents/${agentId}/skills`, { releaseId: (await owner.publish(files)).id });
      }
      await call("POST", `/agents/${agentId}/publish`);
      const script = `<script type="module" src="${troupe.url}/agent-3d.js"></script>`;
      await page.goto(site.page(`${script}<agent-3d agent-id="${agentId}" voice="off" ${attributes}></agent-3d>`));
    }),
});
