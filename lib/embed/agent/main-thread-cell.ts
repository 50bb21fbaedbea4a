import { startGuest } from "@/lib/runtime/guest/start-guest";
import type { CellListener } from "@/lib/runtime/sandbox";
import type { PageStage } from "../render/page-stage";

export { createPageStage } from "../render/page-stage";

/** Each blob has an address of its own, so a skill that is installed again starts with fresh variables. */
async function importCode(code: string): Promise<Record<string, unknown>> {
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Runs a skill on the page's own thread, with the same ctx as in the sandbox. Nothing contains it. */
export function startOnMainThread(stage: PageStage, listener: CellListener) {
  const { viewer, release } = stage.lend();
  let open = true;
  const { receive } = startGuest({
    post: (envelope) => queueMicrotask(() => open && listener.onMessage(envelope)),
    importCode,
    viewer,
  });
  return {
    receive,
    stop(): void {
      open = false;
      release();
    },
  };
}
