/** The entry of the database's thread. PGlite blocks for a whole statement, so it must not share the server's. */
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { openDurablePglite } from "./durable-pglite";
import type { ThreadReply, ThreadRequest } from "./pglite-messages";

if (!parentPort) throw new Error("This file is the entry of a worker thread, and cannot be imported.");

const pglite = await openDurablePglite(workerData.folder);

async function answer(request: ThreadRequest): Promise<ThreadReply> {
  const chunks: Uint8Array[] = [];
  if (request.kind === "wire") {
    // Unlike execProtocolRaw, the streaming call does not parse every row and keep it for good.
    await pglite.execProtocolRawStream(request.bytes, { onRawData: (chunk) => chunks.push(chunk.slice()) });
  } else if (request.kind === "rollback") {
    await pglite.exec("ROLLBACK");
  } else {
    await pglite.close();
  }
  return new Uint8Array(Buffer.concat(chunks));
}

parentPort.postMessage(new Uint8Array());
for await (const [request] of on(parentPort, "message")) parentPort.postMessage(await answer(request));
