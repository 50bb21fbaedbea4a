import type { Agent, startAgent } from "../agent/start-agent";
import { type PageDescription, readSource } from "./agent-source";
import { startDrawing } from "./drawing";
import { FILES, HOST } from "./files";
import { importFile } from "./import-file";
import type { Shell } from "./shell";
import { watchDescription } from "./watch-description";

/** Skills wait for the first frame, unless the page calls one or drawing has stalled for this long. */
const HEAD_START_MS = 10_000;

export type Life = ReturnType<typeof startLife>;

/** One agent's time in an element, from loading it to `end`. */
export function startLife(element: HTMLElement, shell: Shell, isPaused: () => boolean) {
  const controller = new AbortController();
  const { signal } = controller;
  let agent: Agent | undefined;
  let latest: PageDescription | undefined;

  function emit(type: string, detail?: unknown): void {
    if (!signal.aborted) element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  function fail(phase: string, error: Error): void {
    if (signal.aborted) return;
    shell.showError(error);
    emit("agent:error", { phase, error });
  }

  // The character comes first: skills and their sandbox would compete with it for the network.
  let proceed: () => void;
  const headStart = new Promise<void>((resolve) => {
    proceed = resolve;
    setTimeout(resolve, HEAD_START_MS);
  });

  const drawing = startDrawing({
    element,
    shell,
    signal,
    isPaused,
    onIdle: () => proceed(),
    onFirstFrame() {
      emit("agent:first-frame");
      proceed();
    },
  });

  async function start(): Promise<Agent> {
    await headStart;
    const code = await importFile<{ startAgent: typeof startAgent }>(FILES.agent);
    signal.throwIfAborted();
    agent ??= code.startAgent({ element, shell, host: HOST, emit, drawing, manifest: latest?.manifest, fresh });
    agent.update(latest);
    return agent;
  }

  const fresh = watchDescription({
    host: HOST,
    ...readSource(element),
    signal,
    onChange(description) {
      latest = description;
      shell.showAgent(description);
      drawing.setCharacter(description.character);
      emit("agent:load-progress", { phase: "manifest", pct: 0.3 });
      if (agent) agent.update(description);
      else start().catch((error) => fail("runtime", error));
    },
    onError(error) {
      latest = undefined;
      agent?.update(undefined);
      fail("manifest", error);
    },
  });

  return {
    /** Undefined until it has loaded. */
    get agent() {
      return agent;
    },
    get description() {
      return latest;
    },
    command: drawing.command,
    refresh(): void {
      drawing.refresh();
      agent?.update(latest);
    },
    /** Resolves once skills can be called, and rejects with the reason when they cannot. */
    async ready(): Promise<Agent> {
      proceed();
      await fresh();
      const started = agent ?? (await start());
      await started.settled();
      signal.throwIfAborted();
      return started;
    },
    end(): void {
      controller.abort(new Error("The agent was removed from the page, or replaced."));
      agent?.dispose();
      shell.reset();
    },
  };
}
