import { LIMITS } from "./limits";
import { SkillError } from "./skill-error";

export const tooDeep = (name: string) =>
  new SkillError("too_large", `The dependencies of ${name} are nested deeper than ${LIMITS.dependencyDepth}.`);

/** Each node once, after all that it depends on, so the root is last. Refuses a cycle, and names its path. */
export function orderDependencies<Node extends { name: string; dependencies: Node[] }>(root: Node): Node[] {
  const heights = new Map<Node, number>();

  function visit(node: Node, path: Node[]): number {
    if (path.includes(node)) {
      const cycle = [...path.slice(path.indexOf(node)), node].map(({ name }) => name).join(" → ");
      throw new SkillError("invalid_bundle", `Circular dependency: ${cycle}. Remove one of these dependencies.`);
    }
    const height =
      heights.get(node) ?? Math.max(-1, ...node.dependencies.map((next) => visit(next, [...path, node]))) + 1;
    heights.set(node, height);
    return height;
  }

  if (visit(root, []) > LIMITS.dependencyDepth) throw tooDeep(root.name);
  return [...heights.keys()];
}
