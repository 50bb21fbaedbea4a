import { LRUCache } from "lru-cache";
import { type BundleHead, INSTRUCTIONS, MANIFEST, SIGNATURE, TOOLS } from "@/lib/skill/bundle";
import { entryOf } from "@/lib/skill/open-bundle";
import type { Tool } from "@/lib/skill/tools";
import { detailsOf } from "../bundles/bundle-view";
import type { LockEntry } from "../bundles/lock-entry";
import { filesOf, readStoredFile } from "../bundles/stored-files";
import { instance } from "../instance/instance";
import { estimateTokens } from "../usage/estimate-tokens";

/** What the brain knows of a skill. */
export interface BrainSkill {
  /** A lock's key, or the one that all of a page's skills are counted under. */
  key: string;
  name: string;
  description: string;
  instructions: string;
  /** Of the instructions. */
  tokens: number;
  tools: Tool[];
  triggers: string[];
  /** A house style or policy: no request would ever make the model load it. */
  alwaysInPrompt: boolean;
  /** The other files that the model may read, and the stored bundle that has them. */
  files: string[];
  bundleId?: string;
  /** Whose word its text is: the lock's, a trusted wallet's, or only the visitor's. */
  voice: "lock" | "signed" | "visitor";
}

export const isAlwaysInPrompt = (declared: unknown, tools: unknown[]) =>
  typeof declared === "boolean" ? declared : tools.length === 0;

export function textOfSkill({
  manifest,
  tools,
  instructions,
}: Pick<BundleHead, "manifest" | "tools" | "instructions">) {
  return {
    name: manifest.name,
    description: manifest.description,
    instructions,
    tokens: estimateTokens(instructions),
    tools,
    triggers: manifest.provides?.triggers ?? [],
    alwaysInPrompt: isAlwaysInPrompt(manifest.alwaysInPrompt, tools),
  };
}

/** A bundle's id hashes its contents, so an entry is never stale. */
const bundles = new LRUCache<string, Omit<BrainSkill, "key" | "voice">>({
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: (skill) => JSON.stringify(skill).length,
  ignoreFetchAbort: true,
  async fetchMethod(bundleId) {
    const row = await instance().db.bundle.findUniqueOrThrow({ where: { id: bundleId } });
    const details = detailsOf(row);
    const instructions = new TextDecoder().decode((await readStoredFile(row, INSTRUCTIONS)).bytes);
    const machinery = [MANIFEST, SIGNATURE, INSTRUCTIONS, TOOLS, entryOf(details.manifest)];
    const files = filesOf(row).flatMap(([path]) => (machinery.includes(path) ? [] : [path]));
    return { ...textOfSkill({ ...details, instructions }), files, bundleId };
  },
});

export function lockedSkills(lock: LockEntry[]): Promise<BrainSkill[]> {
  return Promise.all(
    lock.map(async ({ key, bundleId }) => ({ ...(await bundles.forceFetch(bundleId)), key, voice: "lock" as const })),
  );
}
