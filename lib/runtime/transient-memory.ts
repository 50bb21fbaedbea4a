import type { MemoryStore, SkillMemory } from "./host";

/** A store that forgets when the page or process ends. */
export function createTransientMemory(): MemoryStore {
  const saved = new Map<string, SkillMemory>();
  return {
    load: async (key) => structuredClone(saved.get(key)),
    save: async (key, memory) => void saved.set(key, structuredClone(memory)),
    list: async () => [...saved.keys()],
    clear: async () => saved.clear(),
  };
}
