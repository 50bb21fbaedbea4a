import type { InstalledSkill } from "@/lib/runtime/runtime";
import { judgeTrust, type Trust } from "@/lib/skill/trust";
import type { AgentSession } from "../session/session";
import { readSkills, readTrust, type SkillRequest } from "./skill-attributes";

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The skills that the page adds to an agent, by attribute or by script, kept in step with the trust that judges them. */
export function createPageSkills(element: HTMLElement, session: AgentSession, onError: (error: unknown) => void) {
  let listed: SkillRequest[] = [];
  const scripted = new Map<string, SkillRequest>();
  let applied = "";

  const isDevelopment = () => !element.hasAttribute("skill-trust") && LOOPBACK.test(location.hostname);
  const absolute = (uri: string) =>
    URL.canParse(uri) || !URL.canParse(uri, document.baseURI) ? uri : new URL(uri, document.baseURI).href;

  function currentTrust(): Trust {
    return readTrust(element, session.description?.trust ?? { policy: "owned-only", owners: [], whitelist: [] });
  }

  async function load({ uri, version }: SkillRequest): Promise<InstalledSkill> {
    const onDevelopmentInstall = isDevelopment() ? (note: string) => console.info(note) : undefined;
    return session.install(absolute(uri), { version, trust: currentTrust(), onDevelopmentInstall });
  }

  const installed = () => session.skills.filter((skill) => skill.installedBy === "page");

  function readListed(): SkillRequest[] {
    try {
      return readSkills(element);
    } catch (error) {
      onError(error);
      return [];
    }
  }

  return {
    /** Does nothing unless the list or the trust changed. Never rejects. */
    async reconcile(): Promise<void> {
      const trust = currentTrust();
      const inputs = JSON.stringify([element.getAttribute("skills"), trust, isDevelopment()]);
      if (inputs === applied) return;
      applied = inputs;

      const before = listed;
      listed = readListed();
      const dropped = before.filter(({ uri }) => !listed.some((request) => request.uri === uri));
      for (const { uri } of dropped) session.dismissProblem(absolute(uri));
      // Starting over takes a dropped or refused skill's dependents with it. They were installed after it.
      if (dropped.length > 0 || installed().some((skill) => judgeTrust(skill, trust))) {
        for (const { name } of installed().reverse()) session.uninstall(name);
      }
      await Promise.all([...listed, ...scripted.values()].map((request) => load(request).catch(onError)));
    },
    async install(uri: string, version?: string): Promise<InstalledSkill> {
      try {
        const skill = await load({ uri, version });
        scripted.set(skill.name, { uri, version });
        return skill;
      } catch (error) {
        onError(error);
        throw error;
      }
    },
    uninstall(name: string): boolean {
      const removed = session.uninstall(name);
      scripted.delete(name);
      return removed;
    },
  };
}
