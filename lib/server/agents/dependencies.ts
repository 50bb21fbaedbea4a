import type { Prisma } from "../db/generated/client";

export function dependentsOf<Skill extends { dependencies: string[] }>(
  { key }: { key: string },
  all: Skill[],
): Skill[] {
  return all.filter(({ dependencies }) => dependencies.includes(key));
}

/** Removes the skills that were there only for a skill that has gone. */
export async function removeUnneeded(tx: Prisma.TransactionClient, agentId: string): Promise<void> {
  const skills = await tx.agentSkill.findMany({ where: { agentId } });
  const dependencies = new Map(skills.map((skill) => [skill.key, skill.dependencies]));
  const needed = new Set(skills.filter(({ direct }) => direct).map(({ key }) => key));
  for (const key of needed) for (const dependency of dependencies.get(key) ?? []) needed.add(dependency);
  await tx.agentSkill.deleteMany({ where: { agentId, key: { notIn: [...needed] } } });
}
