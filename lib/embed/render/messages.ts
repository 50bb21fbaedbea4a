import type { Character } from "@/lib/avatar/character";
import type { Framing } from "@/lib/avatar/stage";
import type { AvatarCommand } from "@/lib/avatar/vocabulary";

export interface ViewState {
  character: Character;
  framing: Framing;
  /** In device pixels. */
  width: number;
  height: number;
  /** False while off screen, hidden or paused. */
  running: boolean;
}

export type ToWorker = { id: number } & (
  | { type: "open"; canvas: OffscreenCanvas; state: ViewState }
  | { type: "state"; state: ViewState }
  | { type: "command"; command: AvatarCommand }
  | { type: "close" }
);

/** `lost` lasts until the next `drawn`; `failed` is for good. */
export type ViewStatus = { type: "drawn" } | { type: "lost" } | { type: "failed"; reason: string };

/** With no id, it is about every view. */
export type FromWorker = ViewStatus & { id?: number };
