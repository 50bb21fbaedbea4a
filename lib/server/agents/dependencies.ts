import type { Prisma } from "../db/generated/client";

export function dependentsOf<Skill extends { dependencies: string[] }>(
  { key }: { key: string },
  all: Skill[],
): Skill[] {
  return all.filter(({ dependencies }) => dependencies.includes(key));
}

/** The skills that no directly enabled one needs, at any depth. */
export function unneeded<Skill extends { key: string; direct: boolean; dependencies: string[] }>(
  skills: Skill[],
): Skill[] {
  const dependencies = new Map(skills.map((skill) => [skill.key, skill.dependencies]));
  const needed = new Set(skills.filter(({ direct }) => direct).map(({ key }) => key));
  for (const key of needed) for (const dependency of dependencies.get(key) ?? []) needed.add(dependency);
  return skills.filter(({ key }) => !needed.has(key));
}

/** Removes the skills that were there only for a skill that has gone. */
export async function removeUnneeded(tx: Prisma.TransactionClient, agentId: string): Promise<void> {
  const gone = unneeded(await tx.agentSkill.findMany({ where: { agentId } }));
  await tx.agentSkill.deleteMany({ where: { id: { in: gone.map(({ id }) => id) } } });
}
