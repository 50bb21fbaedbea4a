import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import type { Bundle, BundleHead, Source } from "./bundle";
import { LIMITS } from "./limits";
import { signedKey } from "./lock";
import { openBundle } from "./open-bundle";
import { orderDependencies, tooDeep } from "./order-dependencies";
import { listVersions, pickVersion } from "./registry-versions";
import { SkillError } from "./skill-error";
import { toSkillUri } from "./skill-uri";

export interface ResolvedSkill {
  key: string;
  uri: string;
  bundle: Bundle;
  /** The keys of the skills that it depends on. */
  dependencies: string[];
}

export interface ResolveOptions {
  /** The files at an address: `uriSource` over the caller's own fetch. */
  sourceAt(uri: string): Source;
  /** Judges each skill on its own, before its code is requested. It throws to refuse. */
  admit(head: BundleHead, uri: string): void | Promise<void>;
  /** Skills that are there already. They are used as they are, and never fetched again. */
  installed?: readonly ResolvedSkill[];
}

interface Node {
  name: string;
  skill: ResolvedSkill;
  dependencies: Node[];
}

interface Need {
  uri: string;
  range: string;
  by?: Node;
}

function toNeed(uri: string, version: string | undefined, by?: Node): Need {
  const range = !version || version === "latest" ? "*" : version;
  if (validRange(range) === null) {
    throw new SkillError("invalid_bundle", `"${range}", asked of ${uri}, is not a version range such as "^1.0.0".`);
  }
  return { uri: toSkillUri(uri, by?.skill.uri), range, by };
}

function checkRanges({ manifest: { name, version } }: BundleHead, ranges: readonly string[]): void {
  const unmet = ranges.find((range) => range !== "*" && !satisfies(version, range));
  if (unmet) throw new SkillError("invalid_bundle", `${name} is version ${version}, which does not satisfy ${unmet}.`);
}

function checkSame({ bundle, uri }: ResolvedSkill, other: ResolvedSkill): void {
  if (bundle.digest === other.bundle.digest) return;
  const { name, version } = other.bundle.manifest;
  const clash = `${name} ${bundle.manifest.version} (${uri}) cannot be installed beside ${name} ${version}.`;
  throw new SkillError("invalid_bundle", `${clash} An agent holds one release of a skill.`);
}

/** Says which skill an error is about, since a file's name alone does not. */
function explain(error: unknown, { uri, by }: Need): never {
  if (!(error instanceof SkillError)) throw error;
  const subject = by ? `${uri}, which ${by.name} depends on,` : uri;
  throw new SkillError(error.code, `${subject} cannot be installed. ${error.message}`, error.problems);
}

const tooMany = () => new SkillError("too_large", `An agent is limited to ${LIMITS.lockedSkills} skills.`);

/** The skills that are not there yet. Refuses one that is there as another release, and more than an agent may hold. */
export function withoutInstalled<Skill extends ResolvedSkill>(skills: Skill[], installed: readonly ResolvedSkill[]) {
  const added = skills.filter((skill) => {
    const present = installed.find(({ key }) => key === skill.key);
    if (present) checkSame(skill, present);
    return !present;
  });
  if (installed.length + added.length > LIMITS.lockedSkills) throw tooMany();
  return added;
}

function once<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/**
 * Verifies a skill and all that it depends on, a level at a time and each level in parallel. It installs nothing, so
 * a failure leaves nothing behind. Gives dependencies first, and the skill itself last.
 */
export async function resolveSkills(
  request: { uri: string; version?: string },
  { sourceAt, admit, installed = [] }: ResolveOptions,
): Promise<ResolvedSkill[]> {
  const ranges = new Map<string, Set<string>>();
  const listings = new Map<string, ReturnType<typeof listVersions>>();
  const opened = new Map(installed.map((skill) => [skill.uri, Promise.resolve(skill)]));

  async function open(uri: string, wanted: readonly string[], digest?: string): Promise<ResolvedSkill> {
    const bundle = await openBundle(sourceAt(uri), {
      admit(head) {
        if (digest !== undefined && digest.toLowerCase() !== head.digest) {
          throw new SkillError("integrity", `${uri}manifest.json does not match the digest that its registry lists.`);
        }
        checkRanges(head, wanted);
        return admit(head, uri);
      },
    });
    return { key: bundle.signer ? signedKey(bundle.signer, bundle.manifest.name) : uri, uri, bundle, dependencies: [] };
  }

  async function meet(need: Need): Promise<ResolvedSkill> {
    const wanted = [...(ranges.get(need.uri) ?? [])];
    const versions = opened.has(need.uri)
      ? undefined
      : await once(listings, need.uri, () => listVersions(need.uri, sourceAt(need.uri)));
    const present = installed.find(({ bundle }) => versions?.some(({ digest }) => digest === bundle.digest));
    const release = versions && !present ? pickVersion(need.uri, versions, wanted) : undefined;
    const uri = release ? toSkillUri(release.uri, need.uri) : need.uri;
    const skill = present ?? (await once(opened, uri, () => open(uri, wanted, release?.digest)));
    checkRanges(skill.bundle, wanted);
    return skill;
  }

  /** Undefined when a range met on the way rules out a release that was picked before it. */
  async function walk(): Promise<Node | undefined> {
    const nodes = new Map<string, Node>();
    const picked = new Map<string, ResolvedSkill>();
    let needs = [toNeed(request.uri, request.version)];
    for (let depth = 0; needs.length > 0; depth += 1) {
      if (depth > LIMITS.dependencyDepth + 1) throw tooDeep(request.uri);
      for (const { uri, range } of needs) once(ranges, uri, () => new Set()).add(range);
      if (ranges.size > LIMITS.lockedSkills) throw tooMany();
      const met = await Promise.all(
        needs.map(async (need) => ({ need, skill: await meet(need).catch((error) => explain(error, need)) })),
      );
      needs = [];
      for (const { need, skill } of met) {
        if (once(picked, need.uri, () => skill) !== skill) return undefined;
        const node = once(nodes, skill.key, () => {
          const fresh: Node = { name: skill.bundle.manifest.name, skill, dependencies: [] };
          const declared = installed.includes(skill) ? {} : (skill.bundle.manifest.dependencies ?? {});
          for (const [uri, range] of Object.entries(declared)) needs.push(toNeed(uri, range, fresh));
          return fresh;
        });
        checkSame(skill, node.skill);
        need.by?.dependencies.push(node);
      }
    }
    return nodes.values().next().value;
  }

  // Each new walk knows of at least one more range than the last, so this ends.
  let root = await walk();
  while (!root) root = await walk();
  return orderDependencies(root).map(({ skill, dependencies }) =>
    installed.includes(skill) ? skill : { ...skill, dependencies: dependencies.map((node) => node.skill.key) },
  );
}
