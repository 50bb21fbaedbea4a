import type { Bytes } from "@/lib/skill/bundle";

/** All that crosses a sandbox's boundary: JSON text, which can be measured before it is parsed, and a body. */
export interface Envelope {
  text: string;
  bytes?: Bytes;
}

export interface CellListener {
  /** Whatever the guest sent. Nothing about it can be assumed. */
  onMessage(data: unknown): void;
  /** The cell is gone, and not through `terminate`. Called at most once, and never from within `open`. */
  onEnd(reason: string): void;
}

/** One skill's own realm, running `startGuest`. */
export interface Cell {
  /** Resolves once the cell can run code. It never settles for a cell that ends first. */
  ready: Promise<void>;
  /** May be called at once: messages wait, in order, until the cell is ready. */
  post(envelope: Envelope): void;
  terminate(): void;
}

export interface Sandbox {
  open(listener: CellListener): Cell;
  /** Resolves when an `open` would be quick, or is known to fail. Never rejects. */
  warm(): Promise<void>;
  dispose(): void;
}
