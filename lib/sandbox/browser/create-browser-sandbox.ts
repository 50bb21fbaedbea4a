import type { Sandbox } from "@/lib/runtime/sandbox";
import { FrameCell } from "./frame-cell";
import { type Frame, type FrameOptions, openFrame } from "./open-frame";

export type BrowserSandboxOptions = Pick<FrameOptions, "frameUrl"> & Partial<FrameOptions>;

/** Long enough that starting the next spare does not compete with the call that took the last one. */
const RESPARE_MS = 100;

/** The page's side of the sandbox. Nothing is loaded until a skill needs it, and a lost frame is rebuilt on demand. */
export function createBrowserSandbox(settings: BrowserSandboxOptions): Sandbox {
  const options = { handshakeMs: 15_000, heartbeatMs: 1000, ...settings };
  const cells = new Set<FrameCell>();
  let frame: Frame | undefined;
  let spare: FrameCell | undefined;
  let respare: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;
  let disposed = false;

  function endAll(reason: string): void {
    frame = undefined;
    clearTimeout(respare);
    for (const cell of [...cells]) cell.end(reason);
  }

  function ensureSpare(): FrameCell {
    frame?.check();
    if (spare && !spare.isClosed) return spare;
    frame ??= openFrame(options, endAll);
    const cell = new FrameCell(frame, ++lastId, options.handshakeMs);
    cells.add(cell);
    void cell.closed.then(() => cells.delete(cell));
    spare = cell;
    return cell;
  }

  return {
    open(listener) {
      if (disposed) throw new Error("The sandbox has been shut down.");
      const cell = ensureSpare();
      spare = undefined;
      cell.listener = listener;
      clearTimeout(respare);
      respare = setTimeout(ensureSpare, RESPARE_MS);
      return cell;
    },
    async warm() {
      if (disposed) return;
      const { ready, closed } = ensureSpare();
      await Promise.race([ready, closed]);
    },
    dispose() {
      disposed = true;
      frame?.remove();
      endAll("the agent was shut down.");
    },
  };
}
