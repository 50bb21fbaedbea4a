import type { Character } from "@/lib/avatar/character";
import type { Cell, CellListener } from "@/lib/runtime/sandbox";
import { messageOf } from "@/lib/runtime/tool-result";
import type { OpenView } from "../render/open-view";

interface MainThreadOptions {
  character(): Character;
  /** Moves the agent's drawing to this view, or with none back to the render worker. */
  drawWith(openView: OpenView | undefined): void;
}

/** Where an agent's skills with full control of the page run. Its code, three.js included, loads only for them. */
export function createMainThread({ character, drawWith }: MainThreadOptions) {
  let loading: ReturnType<typeof load> | undefined;

  async function load() {
    const { createPageStage, startOnMainThread } = await import("./main-thread-cell");
    const stage = createPageStage(character());
    return { stage, start: (listener: CellListener) => startOnMainThread(stage, listener) };
  }

  function take(): ReturnType<typeof load> {
    if (loading) return loading;
    const mine = load();
    loading = mine;
    mine.then(
      ({ stage }) => loading === mine && drawWith(stage.openView),
      // A call to the skill reports the cause.
      () => loading === mine && release(),
    );
    return mine;
  }

  function release(): void {
    loading = undefined;
    drawWith(undefined);
  }

  return {
    /** The agent draws on the main thread for as long as it has a skill that runs there. */
    setNeeded: (needed: boolean) => void (needed ? take() : release()),
    open(listener: CellListener): Cell {
      let ended = false;
      const guest = take().then(
        ({ start }) => start(listener),
        (error) => void (ended || listener.onEnd(`its runtime could not be loaded: ${messageOf(error)}`)),
      );
      return {
        ready: new Promise((resolve) => void guest.then((started) => started && resolve())),
        post: (envelope) => void guest.then((started) => ended || started?.receive(envelope)),
        terminate() {
          ended = true;
          void guest.then((started) => started?.stop());
        },
      };
    },
  };
}
