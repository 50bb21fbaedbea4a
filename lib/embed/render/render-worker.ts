/** Draws every agent of a page, off the page's thread. */
import { createStage } from "@/lib/avatar/stage";
import type { ToWorker } from "./messages";
import { createPainter } from "./painter";

const painter = createPainter((status) => postMessage(status));

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "open") {
    painter.open(data.id, { stage: createStage(data.state.character), canvas: data.canvas, state: data.state });
  } else if (data.type === "state") painter.update(data.id, data.state);
  else if (data.type === "command") painter.stageOf(data.id)?.avatar.command(data.command);
  else painter.close(data.id);
});
