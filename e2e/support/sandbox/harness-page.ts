import { createRuntime } from "@/lib/runtime/create-runtime";
import { createTransientMemory } from "@/lib/runtime/transient-memory";
import { createBrowserSandbox } from "@/lib/sandbox/browser/create-browser-sandbox";

// The smallest page that hosts a runtime. It records what a real page would show.
window.startAgent = ({ timeouts, ...sandbox }) => {
  window.seen = { commands: [], speech: [], events: [] };
  window.runtime = createRuntime({
    sandbox: createBrowserSandbox(sandbox),
    viewer: { command: (command) => seen.commands.push(command), animations: () => ["wave", "celebrate"] },
    speak: async (text) => void seen.speech.push(text),
    listen: async () => "a private remark",
    llm: { complete: async (prompt) => `You said ${prompt}`, embed: async () => [0.5, 0.25] },
    fetch: (url, init) => fetch(url, init),
    fetchFile: (url) => fetch(url),
    memory: createTransientMemory(),
    timeouts,
  });
  runtime.on((event) => seen.events.push(event));
};
