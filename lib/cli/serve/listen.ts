import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

const ADVICE: Record<string, string> = {
  EADDRINUSE: "the port is in use. Stop what is using it, or choose another with --port.",
  EACCES: "this user may not use that port. Choose one above 1023 with --port.",
  EADDRNOTAVAIL: "this machine has no such address. Choose another with --host.",
};

/** Resolves to the address and port that the server got. */
export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot listen on ${host}:${port}: ${ADVICE[cause.code ?? ""] ?? cause.message}`, { cause });
  });
  return server.address() as AddressInfo;
}
