import { ALIVE, type FrameCommand } from "./frame-protocol";

/** The worker's bundled source, put here by the build. */
declare const WORKER_SOURCE: string;

/** Starts and ends workers. No skill's code and no skill's message ever passes through this document. */
function serve(page: MessagePort): void {
  const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const workers = new Map<number, Worker>();
  page.onmessage = ({ data: command, ports }: MessageEvent<FrameCommand>) => {
    if (command.type === "open") {
      // A classic worker: an opaque origin cannot start a module worker.
      const worker = new Worker(source);
      worker.postMessage(null, [...ports]);
      workers.set(command.id, worker);
    } else if (command.type === "close") {
      workers.get(command.id)?.terminate();
      workers.delete(command.id);
    } else page.postMessage(ALIVE);
  };
  page.postMessage(ALIVE);
}

// Should a proxy drop the header that makes the origin opaque, this document must not lend its origin to any code.
if (origin === "null") {
  window.onmessage = ({ source, ports: [page] }) => {
    if (source !== parent || !page) return;
    window.onmessage = null;
    serve(page);
  };
}
