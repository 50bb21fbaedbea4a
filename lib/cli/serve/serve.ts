import { createServer, type RequestListener } from "node:http";
import { addressKind } from "@/lib/outbound/address-kind";
import { setInstance } from "@/lib/server/instance/instance";
import { openInstance } from "@/lib/server/instance/open-instance";
import { seedOfficialSkills } from "@/lib/server/registry/seed-official-skills";
import { fail } from "../fail";
import { canonicalLocation } from "./canonical-location";
import { listen } from "./listen";
import { startPages } from "./start-pages";
import { stopOnSignal } from "./stop-on-signal";

export interface ServeOptions {
  port: number;
  host: string;
  data?: string;
  dev?: boolean;
}

const answerStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { "Content-Type": "application/json", "Retry-After": "1" });
  response.end(JSON.stringify({ error: { code: "starting", message: "Troupe is starting. Try again in a moment." } }));
};

export async function serve(options: ServeOptions): Promise<void> {
  // Next logs through the console. Standard output is kept for the one line that scripts wait for.
  console.log = console.info = console.error;

  // The port comes first: it is part of the URL, and when it is taken nothing else should have been touched.
  let handle = answerStarting;
  const server = createServer((request, response) => handle(request, response));
  const { address, port } = await listen(server, options.host, options.port);

  const instance = await openInstance({
    dataDir: options.data,
    url: new URL(`http://localhost:${port}`).origin,
    env: process.env,
    onFailure: fail,
  });
  instance.listensOnLoopback = addressKind(address) === "loopback";
  setInstance(instance);

  const hasPublicUrl = Boolean(process.env.TROUPE_URL);
  if (!hasPublicUrl && addressKind(address) !== "loopback") {
    instance.log.warn(
      `Sign-in and embeds work only at ${instance.url}. Set TROUPE_URL to the URL that others will use.`,
    );
  }

  try {
    await seedOfficialSkills();
    const [pages] = await Promise.all([
      startPages(instance, { server, port, dev: options.dev === true }),
      instance.jobs.startWorkers(),
    ]);
    handle = (request, response) => {
      const location = hasPublicUrl ? undefined : canonicalLocation(request, instance.url);
      if (location) response.writeHead(307, { Location: location }).end();
      else pages.handle(request, response);
    };
    stopOnSignal(server, () => pages.close().finally(instance.close));
  } catch (error) {
    await instance.close();
    throw error;
  }
  process.stdout.write(`Troupe is ready at ${instance.url}\n`);
}
