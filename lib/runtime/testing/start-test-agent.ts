import { onTestFinished } from "vitest";
import { createRuntime } from "../create-runtime";
import { startGuest } from "../guest/start-guest";
import { createTransientMemory } from "../transient-memory";
import { lockOf, nameOf } from "./make-skill";

let imports = 0;

/** The real guest on this thread. It contains nothing, so it is for well-behaved handlers only. */
export const sameThreadSandbox = {
  open({ onMessage }) {
    let open = true;
    const guest = startGuest({
      post: (envelope) => queueMicrotask(() => open && onMessage(envelope)),
      importCode: (code) => import(`data:text/javascript,${encodeURIComponent(`${code}\n// ${++imports}`)}`),
    });
    return {
      ready: Promise.resolve(),
      post: (envelope) => queueMicrotask(() => guest.receive(envelope)),
      terminate() {
        open = false;
      },
    };
  },
  warm: async () => {},
  dispose() {},
};

export const ANYONE = { trust: { policy: "any", owners: [], whitelist: [] } };

/** A runtime whose network is the `web` map of URLs to bodies. */
export function startTestAgent(host = {}) {
  const web = new Map();
  const seen = { commands: [], events: [], requests: [] };
  async function fetch(url) {
    seen.requests.push(url);
    return web.has(url) ? new Response(web.get(url)) : new Response(null, { status: url.includes("down") ? 502 : 404 });
  }
  const runtime = createRuntime({
    sandbox: sameThreadSandbox,
    viewer: { command: (command) => seen.commands.push(command), animations: () => ["wave", "celebrate"] },
    speak: async () => {},
    fetch,
    fetchFile: fetch,
    memory: createTransientMemory(),
    ...host,
  });
  runtime.on((event) => seen.events.push(event));
  onTestFinished(() => runtime.dispose());

  function publish(files, uri = `https://skills.example/${nameOf(files)}/`) {
    for (const [path, bytes] of files) web.set(uri + path, bytes);
    return uri;
  }
  const entry = (files, overrides) => lockOf(files, publish(files), overrides);
  const lock = async (...bundles) => runtime.setLock(await Promise.all(bundles.map((files) => entry(files))));
  return { runtime, web, seen, publish, entry, lock };
}
