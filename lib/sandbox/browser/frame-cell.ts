import type { Cell, CellListener, Envelope } from "@/lib/runtime/sandbox";
import { formatSeconds } from "@/lib/skill/deadline";
import type { Frame } from "./open-frame";

/** One worker in the frame, and the port that it alone holds. It starts as a spare, with no listener. */
export class FrameCell implements Cell {
  listener: CellListener | undefined;
  readonly ready: Promise<void>;
  /** Resolves when the cell is gone, however that came about. */
  readonly closed: Promise<void>;
  isClosed = false;
  private readonly port: MessagePort;
  private markClosed = () => {};
  private startup: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly id: number,
    startMs: number,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.closed = new Promise((resolve) => {
      this.markClosed = resolve;
    });
    this.ready = new Promise((resolve) => {
      port1.onmessage = () => {
        clearTimeout(this.startup);
        port1.onmessage = ({ data }) => this.listener?.onMessage(data);
        resolve();
      };
    });
    port1.onmessageerror = () => this.end("it sent a message that could not be read.");
    void frame.ready.then(() => {
      if (this.isClosed) return;
      this.startup = setTimeout(() => this.end(`its worker did not start within ${formatSeconds(startMs)}.`), startMs);
      frame.send({ type: "open", id }, [port2]);
    });
  }

  post(envelope: Envelope): void {
    this.port.postMessage(envelope);
  }

  terminate(): void {
    this.isClosed = true;
    clearTimeout(this.startup);
    this.port.onmessage = null;
    this.port.close();
    this.frame.send({ type: "close", id: this.id });
    this.markClosed();
  }

  end(reason: string): void {
    if (this.isClosed) return;
    this.terminate();
    this.listener?.onEnd(reason);
  }
}
