import { existsSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import path from "node:path";
import type { Instance } from "@/lib/server/instance/instance";

export interface Pages {
  handle: RequestListener;
  close(): Promise<void>;
}

/** Starts Next inside this process, where its routes can reach the instance. */
export async function startPages(
  { root, url, secret, log }: Instance,
  { server, port, dev }: { server: Server; port: number; dev: boolean },
): Promise<Pages> {
  if (!dev && !existsSync(path.join(root, ".next", "BUILD_ID"))) {
    throw new Error(`The pages are not built. Run \`npm run build\` in ${root}.`);
  }
  // Next and next-auth read these as they load, so the import comes after.
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    NEXTAUTH_URL: url,
    NEXTAUTH_SECRET: secret,
  });
  const { default: next } = await import("next");
  const app = next({ dir: root, dev, hostname: "localhost", port, httpServer: server });
  await app.prepare();

  const handle = app.getRequestHandler();
  return {
    handle(request, response) {
      handle(request, response).catch((error) => {
        log.error({ err: error }, "A request failed outside its route");
        response.destroy();
      });
    },
    close: () => app.close(),
  };
}
