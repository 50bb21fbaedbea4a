import type { MemoryStore } from "@/lib/runtime/host";
import { createTransientMemory } from "@/lib/runtime/transient-memory";
import { openStorage } from "./open-storage";

/** One agent's memory in this browser. Where storage is blocked, it lasts as long as the page. */
export function createLocalMemory(memoryKey: string | null): MemoryStore {
  const storage = openStorage(memoryKey);
  if (!storage) return createTransientMemory();

  // Quoted, so that no agent's prefix begins with another's.
  const prefix = `troupe:memory:${JSON.stringify(memoryKey)}:`;
  const items = () => Object.keys(storage).filter((item) => item.startsWith(prefix));
  return {
    load: async (key) => JSON.parse(storage.getItem(prefix + key) ?? "null") ?? undefined,
    save: async (key, memory) => storage.setItem(prefix + key, JSON.stringify(memory)),
    list: async () => items().map((item) => item.slice(prefix.length)),
    async clear() {
      for (const item of items()) storage.removeItem(item);
    },
    watch(listener) {
      const onStorage = ({ storageArea, key, newValue }: StorageEvent) => {
        if (storageArea !== storage || (key !== null && !key.startsWith(prefix))) return;
        listener({ key: key?.slice(prefix.length) ?? null, cleared: newValue === null });
      };
      window.addEventListener("storage", onStorage);
      return () => window.removeEventListener("storage", onStorage);
    },
  };
}
