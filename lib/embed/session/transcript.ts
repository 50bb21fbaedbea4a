import type { Call, ConversationEvent, Entry, Message } from "./conversation";

/** A kiosk may talk for days. */
const MAX_ENTRIES = 200;

export type Transcript = ReturnType<typeof createTranscript>;

export function createTranscript(emit: (event: ConversationEvent) => void) {
  let entries: readonly Entry[] = [];
  let nextId = 1;

  function set(next: readonly Entry[]): void {
    entries = next.slice(-MAX_ENTRIES);
    emit({ type: "conversation:changed" });
  }

  function add<Added extends Entry>(entry: Added): Added {
    set([...entries, entry]);
    return entry;
  }

  const startMessage = (role: Message["role"], content: string, suggestions: string[] = []) =>
    add<Message>({ kind: "message", id: nextId++, role, content, suggestions });

  return {
    get entries() {
      return entries;
    },
    startMessage,
    addMessage(role: Message["role"], content: string, suggestions?: string[]): string {
      startMessage(role, content, suggestions);
      emit({ type: "brain:message", detail: { role, content } });
      return content;
    },
    addCall: (tool: string, status: Call["status"]) => add<Call>({ kind: "call", id: nextId++, tool, status }),
    /** Does nothing for an entry that was removed meanwhile. */
    replace: (next: Entry) => set(entries.map((entry) => (entry.id === next.id ? next : entry))),
    remove: (matches: (entry: Entry) => boolean) => set(entries.filter((entry) => !matches(entry))),
  };
}
