import { type Bundle, type Bytes, type Files, INSTRUCTIONS, MANIFEST, SIGNATURE, sourceOf, TOOLS } from "../bundle";
import { CAPABILITIES } from "../capabilities";
import { checkRequires } from "../check-requires";
import { verifiedSource } from "../integrity";
import { parseManifest } from "../manifest";
import { entryOf, openBundle } from "../open-bundle";
import { plainPath } from "../path";
import { describeProblem, type Problem, SkillError } from "../skill-error";
import { parseTools } from "../tools";
import { checkHandlers } from "./check-handlers";
import { checkManifest } from "./check-manifest";
import { checkTools } from "./check-tools";
import { withLines } from "./with-lines";

/** More than an author would read before fixing some and checking again. */
const MAX_PROBLEMS = 100;

export interface CheckedBundle {
  /** Null when any problem is an error. */
  bundle: Bundle | null;
  /** The files that belong to the bundle: for a signed one, only those that it lists. */
  files: Files;
  problems: Problem[];
}

/** Finds everything wrong with a bundle in one pass, where loading it would stop at the first fault. */
export async function checkBundle(all: Files): Promise<CheckedBundle> {
  const found: Problem[] = [];
  async function attempt<Value>(step: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof SkillError)) throw error;
      found.push(...error.problems.slice(0, MAX_PROBLEMS));
      return undefined;
    }
  }
  function parse<Value>(path: string, parser: (bytes: Bytes) => Value) {
    const bytes = all.get(path);
    return bytes && attempt(() => parser(bytes));
  }

  for (const file of [MANIFEST, INSTRUCTIONS].filter((path) => !all.has(path))) {
    found.push({ severity: "error", file, message: "is missing." });
  }
  const manifest = await parse(MANIFEST, parseManifest);
  const tools = await parse(TOOLS, parseTools);
  if (manifest) {
    found.push(...checkManifest(manifest, tools, all).slice(0, MAX_PROBLEMS));
    // Other skills and their tools are the agent's to provide. The rest is the same on every agent.
    const { skills = [], tools: needed = [] } = manifest.requires ?? {};
    await attempt(() =>
      checkRequires(manifest, { skills, tools: needed, capabilities: Object.values(CAPABILITIES).flat() }),
    );
  }
  if (tools?.length) found.push(...checkTools(tools), ...checkHandlers(all, entryOf(manifest), tools));

  const integrity = manifest?.integrity ?? {};
  const listed = Object.keys(integrity).map(plainPath);
  const read = verifiedSource(sourceOf(all), integrity, true);
  for (const path of listed) await attempt(() => read(path));
  const bundle = await attempt(() => openBundle(sourceOf(all), { paths: [...all.keys()] }));

  const files = new Map(all);
  const signed = new Set([MANIFEST, SIGNATURE, ...listed]);
  for (const file of bundle?.signer ? all.keys() : []) {
    if (signed.has(file)) continue;
    files.delete(file);
    found.push({ severity: "warning", file, message: "is not in the signed list of files, so it is left out." });
  }

  const distinct = new Map(found.map((problem) => [describeProblem(problem), problem]));
  const errorsFirst = [...distinct.values()].sort((a, b) => a.severity.localeCompare(b.severity));
  const problems = withLines(errorsFirst.slice(0, MAX_PROBLEMS), all);
  return { bundle: found.some(({ severity }) => severity === "error") ? null : (bundle ?? null), files, problems };
}
