import type { InstalledSkill } from "@/lib/runtime/runtime";
import type { PageSkill, PageState } from "@/lib/runtime/turn-protocol";
import { MANIFEST, SIGNATURE, type Source, TOOLS } from "@/lib/skill/bundle";
import { digestOf } from "@/lib/skill/integrity";
import type { Turn } from "../session/brain";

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

/** Gives the function that tells the server which skills the page holds. A signed skill's proof is read once. */
export function createPageState(sourceAt: (uri: string) => Source) {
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

  return async ({ skills, tools }: Turn["agent"]): Promise<PageState> => {
    const describe = async (skill: InstalledSkill): Promise<PageSkill> => ({
      name: skill.name,
      description: skill.manifest.description ?? "",
      instructions: skill.instructions,
      triggers: skill.manifest.provides?.triggers,
      tools: tools
        .filter((tool) => tool.skill === skill.name)
        .map(({ declaredName: name, description, input_schema }) => ({ name, description, input_schema })),
      proof: await proofOf(skill),
    });
    return {
      loaded: skills.filter(({ installedBy }) => installedBy === "lock").map(({ key }) => key),
      installed: await Promise.all(skills.filter(({ installedBy }) => installedBy === "page").map(describe)),
    };
  };
}
