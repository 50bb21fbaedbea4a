import { createArgsValidator } from "@/lib/runtime/guest/args-validator";
import { startGuest } from "@/lib/runtime/guest/start-guest";
import { messageOf } from "@/lib/runtime/tool-result";
import { ALIVE } from "./frame-protocol";
import { hardenGlobals } from "./harden-globals";

async function importCode(code: string): Promise<Record<string, unknown>> {
  const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(`${code}\n//# sourceURL=handlers.js`)}`;
  try {
    return await import(url);
  } catch (error) {
    const hint = /^\s*import\b/m.test(code) ? " It must be one module with no import statements." : "";
    throw new Error(messageOf(error).replaceAll(url, "handlers.js") + hint);
  }
}

/** Runs the slow first pass through the validator and the module loader while the worker is still a spare. */
async function warmUp(): Promise<void> {
  const properties = { text: { type: "string", minLength: 1, default: "a" }, count: { type: "number", enum: [1] } };
  createArgsValidator({ name: "", description: "", input_schema: { type: "object", properties, required: ["text"] } })(
    {},
  );
  await importCode("");
}

async function start(port: MessagePort): Promise<void> {
  // Bound now, so that a skill that patches prototypes never gets to see the port.
  const post = port.postMessage.bind(port);
  const guest = startGuest({ post, importCode });
  Object.assign(globalThis, { console: guest.console });
  const report = (event: Event, error: unknown) => {
    event.preventDefault();
    console.error("Uncaught", error);
  };
  addEventListener("error", (event) => report(event, event.error));
  addEventListener("unhandledrejection", (event) => report(event, event.reason));
  hardenGlobals();
  await warmUp();
  port.onmessage = ({ data }) => guest.receive(data);
  post(ALIVE);
}

addEventListener("message", ({ ports: [port] }) => port && start(port), { once: true });
