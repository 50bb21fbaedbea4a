export type SaveStatus = { state: "saved" | "saving" } | { state: "failed"; reason: string };

const PAUSE_MS = 500;
const RETRY_MS = 4000;

/** Sends changes after a pause in typing, one request at a time. A change that fails is kept and sent again. */
export function createAutosave<Changes extends object>(
  send: (changes: Changes) => Promise<void>,
  onStatus: (status: SaveStatus) => void,
) {
  let waiting: Changes | undefined;
  let sending: Promise<boolean> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(delay: number) {
    clearTimeout(timer);
    timer = setTimeout(flush, delay);
  }

  async function drain(): Promise<boolean> {
    while (waiting) {
      const changes = waiting;
      waiting = undefined;
      try {
        await send(changes);
      } catch (error) {
        waiting = Object.assign({}, changes, waiting);
        onStatus({ state: "failed", reason: error instanceof Error ? error.message : String(error) });
        schedule(RETRY_MS);
        return false;
      }
    }
    onStatus({ state: "saved" });
    return true;
  }

  /** Sends what is waiting now, and tells whether everything has been saved. */
  function flush(): Promise<boolean> {
    clearTimeout(timer);
    sending ??= drain().finally(() => {
      sending = undefined;
    });
    return sending;
  }

  function change(changes: Changes) {
    waiting = { ...waiting, ...changes };
    onStatus({ state: "saving" });
    schedule(PAUSE_MS);
  }

  return { change, flush, unsaved: () => Boolean(waiting ?? sending) };
}
