import { Dispatcher } from "./dispatcher";
import type { Emit, RuntimeEvent } from "./events";
import type { RuntimeHost } from "./host";
import { createLockLoader } from "./lock-loader";
import { Memories } from "./memories";
import type { Installer } from "./page-installer";
import type { Runtime } from "./runtime";
import type { Services } from "./skill";
import { SkillSet } from "./skill-set";
import { TIMEOUTS } from "./timeouts";
import { failure } from "./tool-result";

export type { RuntimeHost } from "./host";
export type { Runtime } from "./runtime";

const DISPOSED = "This agent has been shut down.";

/** An agent at work: its skills, their tools, and the boundary between them and the host. */
export function createRuntime(host: RuntimeHost): Runtime {
  const listeners = new Set<(event: RuntimeEvent) => void>();
  const emit: Emit = (type, detail) => {
    for (const listener of listeners) {
      try {
        listener({ type, detail } as RuntimeEvent);
      } catch (error) {
        console.error(`A listener for ${type} threw.`, error);
      }
    }
  };
  const memories = new Memories(host.memory, emit);
  const services: Services = {
    host,
    emit,
    memories,
    timeouts: { ...TIMEOUTS, ...host.timeouts },
    callTool: (...call) => dispatcher.callFrom(...call),
  };
  const dispatcher: Dispatcher = new Dispatcher(services, () => skills.table);
  const skills = new SkillSet(services, (skill) => dispatcher.end(skill, "it was removed from the agent."));
  const loadLock = createLockLoader(services, skills);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let locking: Promise<unknown> = Promise.resolve();
  let installer: Installer | undefined;

  /** A skill's variables may hold what it remembered, so its code starts afresh too. */
  async function forget(erase: () => Promise<void>): Promise<void> {
    const restart = () => {
      for (const skill of skills.all) dispatcher.end(skill, "the visitor cleared the agent's memory.");
    };
    restart();
    await erase().finally(restart);
  }

  const unwatch = host.memory.watch?.((change) => {
    void (change.cleared ? forget(() => memories.reload(change)) : memories.reload(change));
  });

  return {
    setLock(lock) {
      const result = loadLock(signal.aborted ? [] : lock);
      locking = result;
      return result;
    },
    async install(uri, options) {
      // Loaded on demand: a page with only locked skills needs no version ranges and no dependency graph.
      const { createInstaller } = await import("./page-installer");
      installer ??= createInstaller(services, skills, signal);
      await locking;
      return installer(uri, options);
    },
    uninstall(name) {
      const skill = skills.all.findLast((candidate) => candidate.name === name || candidate.key === name);
      if (!skill) return false;
      const dependent = skills.all.find(({ dependencies }) => dependencies.includes(skill.key));
      if (dependent) throw new Error(`${dependent.name} depends on ${skill.name}. Uninstall ${dependent.name} first.`);
      skills.remove((candidate) => candidate === skill);
      return true;
    },
    get skills() {
      return skills.described;
    },
    get tools() {
      return skills.tools;
    },
    async perform(tool, args) {
      if (!skills.table.find(tool)) await locking;
      return signal.aborted ? failure(DISPOSED) : dispatcher.perform(tool, args ?? {}).catch(failure);
    },
    memory: {
      list: () => memories.list(),
      clear: () => forget(() => memories.clear()),
    },
    on(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    dispose() {
      lifetime.abort(new Error(DISPOSED));
      listeners.clear();
      unwatch?.();
      void loadLock([]);
      skills.remove(() => true);
      void memories.save();
      host.sandbox.dispose();
    },
  };
}
