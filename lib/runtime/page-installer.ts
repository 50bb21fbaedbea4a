import type { BundleHead, Bytes, Source } from "@/lib/skill/bundle";
import { CAPABILITIES } from "@/lib/skill/capabilities";
import { checkRequires } from "@/lib/skill/check-requires";
import { isLoopbackHost } from "@/lib/skill/hosts";
import { requestedPermissions } from "@/lib/skill/permissions";
import { type ResolvedSkill, resolveSkills, withoutInstalled } from "@/lib/skill/resolve-skills";
import { SkillError } from "@/lib/skill/skill-error";
import { allowsMainThread, judgeTrust } from "@/lib/skill/trust";
import { bundleSource } from "./bundle-source";
import type { RuntimeHost } from "./host";
import type { InstalledSkill, InstallOptions } from "./runtime";
import { describeSkill, type Services } from "./skill";
import type { SkillSet } from "./skill-set";

export type Installer = (uri: string, options: InstallOptions) => Promise<InstalledSkill>;

const isLoopback = (uri: string) => /^https?:/.test(uri) && isLoopbackHost(new URL(uri).hostname);

/** Throws unless it may be installed. Gives a note when it may only because this is local development. */
function admit({ manifest, signer, runsCode }: BundleHead, uri: string, options: InstallOptions): string | undefined {
  const refusal = judgeTrust({ name: manifest.name, signer, runsCode }, options.trust);
  if (!refusal) return undefined;
  if (!options.onDevelopmentInstall || manifest.author !== undefined || !isLoopback(uri)) {
    throw new SkillError("untrusted", refusal.reason);
  }
  return (
    `${manifest.name} is not signed. It runs, sandboxed, only because both it and this page are on this machine. ` +
    "Sign it before you publish the page."
  );
}

function capabilitiesOf({ llm, listen }: RuntimeHost): string[] {
  return [...CAPABILITIES.always, ...(llm ? CAPABILITIES.llm : []), ...(listen ? CAPABILITIES.listen : [])];
}

/** Installs download side by side and share their files, but take effect in the order in which they were asked for. */
export function createInstaller(services: Services, skills: SkillSet, lifetime: AbortSignal): Installer {
  const files = new Map<string, Promise<Bytes | undefined>>();
  let underway = 0;
  let previous: Promise<unknown> = Promise.resolve();

  const sourceAt =
    (uri: string): Source =>
    (path) => {
      const file = files.get(uri + path) ?? bundleSource(services, uri)(path);
      if (underway > 0) files.set(uri + path, file);
      return file;
    };

  async function commit(resolved: ResolvedSkill[], options: InstallOptions): Promise<InstalledSkill> {
    const prepared = await Promise.all(
      resolved.map((skill) =>
        skills.prepare({
          ...skill,
          permissions: requestedPermissions(skill.bundle),
          config: {},
          // Narrowed below, by the latest options.
          mainThread: true,
          installedBy: "page",
        }),
      ),
    );
    // Nothing is awaited from here on, so the set changes all at once or not at all.
    lifetime.throwIfAborted();
    const latest = options.latest?.() ?? options;
    const added = withoutInstalled(prepared, skills.all).map((skill) => {
      admit(skill.bundle, skill.uri, latest);
      const granted = latest.allowMainThread === true && allowsMainThread(latest.trust, skill.bundle.signer);
      return { ...skill, mainThread: skill.mainThread && granted };
    });
    const offered = {
      capabilities: capabilitiesOf(services.host),
      skills: [...skills.all, ...added].map(({ name }) => name),
      tools: [
        ...skills.tools.map((tool) => tool.declaredName),
        ...added.flatMap(({ bundle }) => bundle.tools.map((tool) => tool.name)),
      ],
    };
    for (const { bundle } of added) checkRequires(bundle.manifest, offered);
    skills.add(added);
    const root = skills.all.find(({ key }) => key === resolved.at(-1)?.key);
    if (!root) throw new Error("The skill was removed while it was being installed.");
    return describeSkill(root);
  }

  async function resolve(uri: string, options: InstallOptions): Promise<ResolvedSkill[]> {
    lifetime.throwIfAborted();
    let warm: Promise<void> | undefined;
    const resolved = await resolveSkills(
      { uri, version: options.version },
      {
        sourceAt,
        installed: skills.all,
        admit(head, from) {
          const note = admit(head, from, options);
          if (note) options.onDevelopmentInstall?.(note);
          if (head.runsCode) warm ??= services.host.sandbox.warm();
        },
      },
    );
    await warm;
    return resolved;
  }

  return (uri, options) => {
    underway += 1;
    const installed = Promise.all([resolve(uri, options), previous])
      .then(([resolved]) => commit(resolved, options))
      .finally(() => {
        if (--underway === 0) files.clear();
      });
    previous = Promise.allSettled([previous, installed]).then(() => undefined);
    return installed;
  };
}
