import type { Answer, Call, ConversationEvent, Entry, Message } from "./conversation";

/** A kiosk may talk for days. */
const MAX_ENTRIES = 200;

export type Transcript = ReturnType<typeof createTranscript>;
export type NewEntry = Omit<Message, "id"> | Omit<Answer, "id"> | Omit<Call, "id">;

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

  return {
    get entries() {
      return entries;
    },
    addMessage(role: Message["role"], content: string, suggestions: string[] = []): string {
      add<Message>({ kind: "message", id: nextId++, role, content, suggestions });
      emit({ type: "brain:message", detail: { role, content } });
      return content;
    },
    addAnswer: () =>
      add<Answer>({ kind: "answer", id: nextId++, status: "writing", content: "", suggestions: [], thumb: null }),
    addCall: (tool: string, status: Call["status"], args?: unknown) =>
      add<Call>({ kind: "call", id: nextId++, tool, status, args }),
    prepend: (earlier: NewEntry[]) => set([...earlier.map((entry) => ({ ...entry, id: nextId++ })), ...entries]),
    /** Does nothing for an entry that was removed meanwhile. */
    replace: (next: Entry) => set(entries.map((entry) => (entry.id === next.id ? next : entry))),
    remove: (matches: (entry: Entry) => boolean) => set(entries.filter((entry) => !matches(entry))),
  };
}
