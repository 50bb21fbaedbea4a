import { asksMainThread } from "@/lib/runtime/main-thread";
import type { InstalledSkill, InstallOptions } from "@/lib/runtime/runtime";
import { isLoopbackHost } from "@/lib/skill/hosts";
import { allowsMainThread, judgeTrust, type Trust } from "@/lib/skill/trust";
import type { AgentSession } from "../session/session";
import { readSkills, readTrust, type SkillRequest } from "./skill-attributes";

/** The skills that the page adds to an agent, by manifest, attribute or script, kept in step with the trust that judges them. */
export function createPageSkills(
  element: HTMLElement,
  session: AgentSession,
  inManifest: readonly SkillRequest[],
  onError: (error: unknown) => void,
) {
  let listed: SkillRequest[] = [];
  const scripted = new Map<string, SkillRequest>();
  let applied = "";

  const isDevelopment = () => !element.hasAttribute("skill-trust") && isLoopbackHost(location.hostname);
  const offersMainThread = () => element.hasAttribute("allow-main-thread");
  const absolute = (uri: string) =>
    URL.canParse(uri) || !URL.canParse(uri, document.baseURI) ? uri : new URL(uri, document.baseURI).href;

  function currentTrust(): Trust {
    return readTrust(element, session.description?.trust ?? { policy: "owned-only", owners: [], whitelist: [] });
  }

  function judgement(): InstallOptions {
    const onDevelopmentInstall = isDevelopment() ? (note: string) => console.info(note) : undefined;
    return { trust: currentTrust(), allowMainThread: offersMainThread(), onDevelopmentInstall };
  }

  async function load({ uri, version }: SkillRequest): Promise<InstalledSkill> {
    return session.install(absolute(uri), { ...judgement(), version, latest: judgement });
  }

  const installed = () => session.skills.filter((skill) => skill.installedBy === "page");

  function readListed(): SkillRequest[] {
    const inherited = element.hasAttribute("skills-only") ? [] : [...inManifest];
    try {
      return [...inherited, ...readSkills(element)];
    } catch (error) {
      onError(error);
      return inherited;
    }
  }

  /** Whether it would now be refused, or run in another place. */
  function isMisjudged(skill: InstalledSkill, trust: Trust): boolean {
    const mainThread = offersMainThread() && asksMainThread(skill) && allowsMainThread(trust, skill.signer);
    return judgeTrust(skill, trust) !== null || mainThread !== skill.mainThread;
  }

  return {
    /** Does nothing unless the list or the trust changed. Never rejects. */
    async reconcile(): Promise<void> {
      const trust = currentTrust();
      const attributes = ["skills", "skills-only", "allow-main-thread"].map((name) => element.getAttribute(name));
      const inputs = JSON.stringify([attributes, trust, isDevelopment()]);
      if (inputs === applied) return;
      applied = inputs;

      const before = listed;
      listed = readListed();
      const dropped = before.filter(({ uri }) => !listed.some((request) => request.uri === uri));
      for (const { uri } of dropped) session.dismissProblem(absolute(uri));
      // Starting over takes a dropped or refused skill's dependents with it. They were installed after it.
      if (dropped.length > 0 || installed().some((skill) => isMisjudged(skill, trust))) {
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
