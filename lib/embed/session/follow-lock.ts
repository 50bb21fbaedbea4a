import type { Runtime } from "@/lib/runtime/runtime";
import type { LockedSkill } from "@/lib/skill/lock";
import type { SkillProblem } from "./session";

const BACK_OFF_MS = { first: 5000, longest: 60_000 };

/** Keeps a runtime on the latest lock. No promise here rejects. */
export function followLock(runtime: Pick<Runtime, "setLock">, changed: () => void) {
  let lock = { json: "", skills: [] as LockedSkill[], loaded: Promise.resolve() };
  let loading = true;
  let problems: SkillProblem[] = [];
  let retrying: Promise<void> | undefined;
  let latest = 0;
  let failures = 0;
  let retryAt = 0;

  async function load(skills: LockedSkill[]): Promise<void> {
    const attempt = ++latest;
    const { failed } = await runtime.setLock(skills);
    if (attempt !== latest) return lock.loaded;
    loading = false;
    retrying = undefined;
    problems = failed;
    retryAt = Date.now() + Math.min(BACK_OFF_MS.first * 2 ** failures++, BACK_OFF_MS.longest);
    changed();
  }

  return {
    get loading() {
      return loading;
    },
    get problems() {
      return problems;
    },
    /** The first attempt at the latest lock. */
    get loaded() {
      return lock.loaded;
    },
    set(skills: LockedSkill[]): void {
      const json = JSON.stringify(skills);
      if (json === lock.json) return;
      loading = true;
      failures = 0;
      lock = { json, skills, loaded: load(skills) };
    },
    /** Tries the failed skills again, unless they were tried a moment ago. They stay in `problems` until they load. */
    async retry(): Promise<void> {
      if (!loading && problems.length > 0 && Date.now() >= retryAt) retrying ??= load(lock.skills);
      await retrying;
    },
  };
}
