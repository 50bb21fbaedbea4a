import { openStorage } from "./open-storage";

interface Visit {
  token?: string;
  conversationId?: string;
}

export type VisitorStore = ReturnType<typeof createVisitorStore>;

/** Who this visitor is to one agent's server. It lasts as long as the agent's memory does. */
export function createVisitorStore(memoryKey: string | null, agentId: string) {
  const storage = openStorage(memoryKey);
  const item = (field: keyof Visit) => `troupe:visitor:${JSON.stringify([memoryKey, agentId])}:${field}`;
  const load = (field: keyof Visit) => storage?.getItem(item(field)) ?? undefined;
  const visit: Visit = { token: load("token"), conversationId: load("conversationId") };
  return {
    get: (field: keyof Visit) => visit[field],
    set(field: keyof Visit, value: string | undefined): void {
      visit[field] = value;
      try {
        if (value === undefined) storage?.removeItem(item(field));
        else storage?.setItem(item(field), value);
      } catch (error) {
        console.warn("This site's storage is full, so the conversation will not outlast the page.", error);
      }
    },
  };
}
