import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { lockOf, nameOf } from "@/lib/runtime/testing/make-skill";
import { buildFrame } from "@/lib/sandbox/browser/build-frame";
import { startMock } from "./start-mock";

let built: ReturnType<typeof buildPages> | undefined;

async function buildPages() {
  const entryPoints = [fileURLToPath(new URL("harness-page.ts", import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: "iife" });
  return { harness: outputFiles[0].text, frame: await buildFrame() };
}

/**
 * A site with a runtime, an instance that serves the frame and the bundles, an API to grant and a server to deny.
 * It uses only `goto` and `evaluate`, so `page` may be Playwright's or Puppeteer's.
 */
export async function openSite(page) {
  built ??= buildPages();
  const { harness, frame } = await built;
  const mocks = await Promise.all([startMock(), startMock(), startMock(), startMock()]);
  const [site, instance, api, denied] = mocks;
  const html = { "content-type": "text/html" };
  site.serve("/harness.js", harness, { "content-type": "text/javascript" });
  instance.serve("/sandbox", frame.html, { ...html, "content-security-policy": frame.csp });
  const invoke = (name, ...args) => page.evaluate(`${name}(...${JSON.stringify(args)})`);

  function publish(files) {
    const folder = `/skills/${nameOf(files)}/`;
    for (const [path, bytes] of files) instance.serve(folder + path, bytes);
    return instance.origin + folder;
  }

  return {
    site,
    instance,
    api,
    denied,
    frame,
    publish,
    invoke,
    evaluate: (expression) => page.evaluate(expression),
    perform: (tool, args = {}) => invoke("runtime.perform", tool, args),
    /** Loads the page, and locks these bundles into its agent. */
    async start(bundles, { csp, ...options } = {}) {
      const headers = { ...html, "set-cookie": "session=secret", ...(csp && { "content-security-policy": csp }) };
      site.serve("/", '<!doctype html><title>Site</title><body><script src="/harness.js"></script>', headers);
      await page.goto(site.origin);
      await invoke("startAgent", { frameUrl: `${instance.origin}/sandbox`, ...options });
      return invoke("runtime.setLock", await Promise.all(bundles.map((files) => lockOf(files, publish(files)))));
    },
    close() {
      for (const mock of mocks) mock.close();
    },
  };
}
