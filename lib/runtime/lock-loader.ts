import { LIMITS } from "@/lib/skill/limits";
import { type LockedSkill, openLockedBundle } from "@/lib/skill/lock";
import { bundleSource } from "./bundle-source";
import type { LockResult } from "./runtime";
import type { Services } from "./skill";
import type { SkillSet } from "./skill-set";
import { messageOf } from "./tool-result";

type Failures = LockResult["failed"];

/** Gives the function that brings the set in line with a lock. A later lock always wins over one still loading. */
export function createLockLoader(services: Services, skills: SkillSet) {
  const loads = new Map<string, { fingerprint: string; done: Promise<Failures> }>();
  /** By key, the last failure that was announced, so that trying again does not repeat it. */
  const announced = new Map<string, string>();

  function fail({ key, name, uri }: LockedSkill, error: unknown): Failures {
    const failed = { name, uri, error: `${name} could not be loaded. ${messageOf(error)}` };
    if (announced.get(key) !== JSON.stringify(failed)) services.emit("skill:failed", failed);
    announced.set(key, JSON.stringify(failed));
    return [failed];
  }

  async function open(lock: LockedSkill) {
    const { key, uri, permissions, config, dependencies, mainThread } = lock;
    const bundle = await openLockedBundle(bundleSource(services, uri), lock);
    return skills.prepare({ key, uri, bundle, permissions, config, dependencies, mainThread, installedBy: "lock" });
  }

  function load(lock: LockedSkill): Promise<Failures> {
    const running = loads.get(lock.key);
    if (running) return running.done;
    const isWanted = () => loads.get(lock.key)?.done === done;
    const done: Promise<Failures> = open(lock).then(
      (skill) => {
        if (!isWanted()) return [];
        announced.delete(lock.key);
        skills.add([skill]);
        return [];
      },
      (error) => {
        if (!isWanted()) return [];
        // Forgotten, so that the same lock tries again.
        loads.delete(lock.key);
        return fail(lock, error);
      },
    );
    loads.set(lock.key, { fingerprint: JSON.stringify(lock), done });
    return done;
  }

  return async (lock: LockedSkill[]): Promise<LockResult> => {
    const wanted = structuredClone(lock.slice(0, LIMITS.lockedSkills));
    const fingerprints = new Set(wanted.map((skill) => JSON.stringify(skill)));
    for (const [key, { fingerprint }] of loads) if (!fingerprints.has(fingerprint)) loads.delete(key);
    for (const key of announced.keys()) if (!lock.some((skill) => skill.key === key)) announced.delete(key);
    skills.setLock(wanted, (key) => loads.has(key));

    const tooMany = `An agent is limited to ${LIMITS.lockedSkills} skills.`;
    const refused = lock.slice(LIMITS.lockedSkills).flatMap((skill) => fail(skill, tooMany));
    const warm = wanted.some(({ runsCode }) => runsCode) ? services.host.sandbox.warm() : undefined;
    const [failures] = await Promise.all([Promise.all(wanted.map(load)), warm]);
    return { failed: [...failures.flat(), ...refused] };
  };
}
