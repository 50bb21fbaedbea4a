import type { AvatarCommand } from "@/lib/avatar/vocabulary";
import { FILES } from "../element/files";
import type { FromWorker, ToWorker, ViewState, ViewStatus } from "./messages";

export interface View {
  update(state: ViewState): void;
  command(command: AvatarCommand): void;
  close(): void;
}

export type OpenView = typeof openView;

const BLOCKED = `its worker did not start. A Content Security Policy must allow "worker-src blob:" and scripts from Troupe.`;

const listeners = new Map<number, (status: ViewStatus) => void>();
let worker: Worker | undefined;
let failure: ViewStatus | undefined;
let nextId = 1;

function receive({ id, ...status }: FromWorker): void {
  if (status.type === "failed") failure = status;
  for (const [each, listener] of listeners) if (id === undefined || id === each) listener(status);
}

/** Starts the page's one render worker. Calling it early lets three.js load while the agent is being fetched. */
export function startWorker(): void {
  if (worker || failure) return;
  // A worker's script must have the page's origin, which a blob does.
  const script = new Blob([`importScripts(${JSON.stringify(FILES.worker)})`], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  try {
    worker = new Worker(url, { name: "agent-3d" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ type: "failed", reason: event.message || BLOCKED });
    };
  } catch {
    receive({ type: "failed", reason: BLOCKED });
  }
  URL.revokeObjectURL(url);
}

/** Has the worker draw a character on this canvas, which can be used only once. */
export function openView(canvas: HTMLCanvasElement, state: ViewState, onStatus: (status: ViewStatus) => void): View {
  const id = nextId++;
  const send = (message: ToWorker, transfer: Transferable[] = []) => worker?.postMessage(message, transfer);
  startWorker();
  if (!canvas.transferControlToOffscreen) failure = { type: "failed", reason: "this browser has no OffscreenCanvas." };
  listeners.set(id, onStatus);
  if (failure) onStatus(failure);
  else {
    const offscreen = canvas.transferControlToOffscreen();
    send({ type: "open", id, canvas: offscreen, state }, [offscreen]);
  }
  return {
    update: (next) => send({ type: "state", id, state: next }),
    command: (command) => send({ type: "command", id, command }),
    close() {
      listeners.delete(id);
      send({ type: "close", id });
      if (listeners.size > 0) return;
      worker?.terminate();
      worker = undefined;
      failure = undefined;
    },
  };
}
