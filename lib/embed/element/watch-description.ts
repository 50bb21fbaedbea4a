import { DEFAULT_CHARACTER } from "@/lib/avatar/character";
import type { describeFromManifest } from "../agent/describe-from-manifest";
import type { AgentSource, PageDescription } from "./agent-source";
import { FILES } from "./files";
import { importFile } from "./import-file";

const RECHECK_MS = 30_000;
/** Timers stall in a background tab or a sleeping laptop, so a call checks the age for itself. */
const STALE_MS = 45_000;
const TIMEOUT_MS = 15_000;

const PAGE_AGENT: PageDescription = {
  id: "",
  name: "Agent",
  greeting: "Hi! Pick something for me to do.",
  character: DEFAULT_CHARACTER,
  trust: { policy: "owned-only", owners: [], whitelist: [] },
  skills: [],
  blocked: [],
};

export interface WatchOptions extends AgentSource {
  host: string;
  signal: AbortSignal;
  onChange(description: PageDescription): void;
  /** The agent never loaded, or is no longer published. */
  onError(error: Error): void;
}

/** Follows an agent's published description. Gives a function that resolves to a fresh one, or rejects with why not. */
export function watchDescription({ host, agentId, manifestUrl, signal, onChange, onError }: WatchOptions) {
  let current: PageDescription | Error | undefined;
  let checkedAt = 0;
  let checking: Promise<void> | undefined;

  async function load(): Promise<PageDescription | Error> {
    if (manifestUrl) {
      // A manifest is part of the page, so it is read once.
      if (current && !(current instanceof Error)) return current;
      const code = await importFile<{ describeFromManifest: typeof describeFromManifest }>(FILES.manifest);
      return code.describeFromManifest(manifestUrl, PAGE_AGENT);
    }
    if (!agentId) return PAGE_AGENT;
    const response = await fetch(`${host}/api/v1/agents/${encodeURIComponent(agentId)}/published`, {
      credentials: "omit",
      cache: "no-cache",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return response.json();
    if (response.status !== 404) throw new Error(`it answered ${response.status}`);
    return new Error(`No agent is published with the id "${agentId}". Check agent-id, or publish the agent.`);
  }

  function accept(next: PageDescription | Error): void {
    const same =
      next instanceof Error ? String(next) === String(current) : JSON.stringify(next) === JSON.stringify(current);
    if (same || signal.aborted) return;
    current = next;
    if (next instanceof Error) onError(next);
    else onChange(next);
  }

  function check(): Promise<void> {
    checking ??= load()
      .then(
        (next) => {
          checkedAt = Date.now();
          accept(next);
        },
        // An outage leaves a running agent as it is.
        (error: Error) =>
          accept(current ?? new Error(`The agent could not be loaded from ${manifestUrl ?? host}: ${error.message}`)),
      )
      .finally(() => {
        checking = undefined;
      });
    return checking;
  }

  const timer = setInterval(check, RECHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  void check();

  return async (): Promise<PageDescription> => {
    if (Date.now() - checkedAt > STALE_MS) await check();
    if (!current || current instanceof Error) throw current ?? signal.reason;
    return current;
  };
}
