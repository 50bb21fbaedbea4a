import { AGENT_MEMORY } from "@/lib/runtime/memories";
import type { InstalledSkill, Runtime } from "@/lib/runtime/runtime";
import type { CompleteRequest, PageSkill, PageState } from "@/lib/runtime/turn-protocol";
import { MANIFEST, SIGNATURE, type Source, TOOLS } from "@/lib/skill/bundle";
import { digestOf } from "@/lib/skill/integrity";
import type { Turn } from "../session/brain";
import { memoryText } from "./memory-text";

type Proof = PageSkill["proof"];

/** Hashes cover every byte, so a byte order mark is kept. */
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

async function readProof(source: Source, { digest }: InstalledSkill): Promise<Proof> {
  const [manifest, signature, tools] = await Promise.all([MANIFEST, SIGNATURE, TOOLS].map((path) => source(path)));
  if (!manifest || !signature || (await digestOf(manifest)) !== digest) return undefined;
  return {
    manifest: decoder.decode(manifest),
    signature: decoder.decode(signature),
    tools: tools && decoder.decode(tools),
  };
}

/** Tells the server what the page holds. A signed skill's proof is read once. */
export function createPageState(sourceAt: (uri: string) => Source, runtime: Pick<Runtime, "skills" | "memory">) {
  const proofs = new Map<string, Proof>();

  async function proofOf(skill: InstalledSkill): Promise<Proof> {
    if (skill.signer && !proofs.has(skill.digest)) {
      const proof = await readProof(sourceAt(skill.uri), skill).catch((error) => {
        console.warn(`The signature of ${skill.name} could not be read, so the model treats it as unsigned.`, error);
        return undefined;
      });
      proofs.set(skill.digest, proof);
    }
    return proofs.get(skill.digest);
  }

  async function signedText(key: string): Promise<CompleteRequest["signed"]> {
    const skill = runtime.skills.find((each) => each.key === key && each.installedBy === "page");
    const proof = skill && (await proofOf(skill));
    return skill && proof && { instructions: skill.instructions, proof };
  }

  async function pageState({ skills, tools }: Turn["agent"]): Promise<PageState> {
    const describe = async (skill: InstalledSkill): Promise<PageSkill> => ({
      name: skill.name,
      description: skill.manifest.description ?? "",
      instructions: skill.instructions,
      triggers: skill.manifest.provides?.triggers,
      alwaysInPrompt: typeof skill.manifest.alwaysInPrompt === "boolean" ? skill.manifest.alwaysInPrompt : undefined,
      tools: tools
        .filter((tool) => tool.skillKey === skill.key)
        .map(({ declaredName: name, description, input_schema }) => ({ name, description, input_schema })),
      proof: await proofOf(skill),
    });
    return {
      loaded: skills.filter(({ installedBy }) => installedBy === "lock").map(({ key }) => key),
      installed: await Promise.all(skills.filter(({ installedBy }) => installedBy === "page").map(describe)),
      memory: memoryText((await runtime.memory.list())[AGENT_MEMORY]),
    };
  }

  return { pageState, signedText };
}
