import type { Emit } from "./events";
import type { MemoryChange, MemoryStore, SkillMemory } from "./host";
import { MemoryBook } from "./memory-book";
import { messageOf } from "./tool-result";

/** Where the built-in `remember` writes. A skill's key always holds a slash, so none can be this. */
export const AGENT_MEMORY = "agent";

const SAVE_DELAY_MS = 250;

/** The host's copy of every open memory. Changes are saved together: when a tool call ends, or after a short delay. */
export class Memories {
  /** Goes up whenever the agent's own memory changes. */
  agentRevision = 0;
  private readonly books = new Map<string, Promise<MemoryBook>>();
  private readonly unsaved = new Map<string, { book: MemoryBook; edits: (() => void)[] }>();
  private saving: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: MemoryStore,
    private readonly emit: Emit,
  ) {}

  open(key: string): Promise<MemoryBook> {
    const book = this.books.get(key) ?? this.load(key);
    this.books.set(key, book);
    return book;
  }

  /** Makes the edit, and makes it again if the book is reloaded before it is saved. */
  change(key: string, book: MemoryBook, edit: () => void, detail: { key: string; type: string }): void {
    edit();
    if (key === AGENT_MEMORY) this.agentRevision += 1;
    const edits = this.unsaved.get(key)?.edits ?? [];
    edits.push(edit);
    this.unsaved.set(key, { book, edits });
    this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
    this.emit("memory:write", detail);
  }

  /** Saves run one after another, so an older state never lands on a newer one. Never rejects. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const [key, { book }] of this.unsaved) {
      this.saving = this.saving.then(() => this.store.save(key, book.toJSON())).catch((error) => this.report(error));
    }
    this.unsaved.clear();
    return this.saving;
  }

  async list(): Promise<Record<string, SkillMemory>> {
    await this.save();
    const keys = await this.store.list();
    const entries = await Promise.all(keys.map(async (key) => [key, await this.store.load(key)] as const));
    return Object.fromEntries(entries.flatMap(([key, memory]) => (memory ? [[key, memory]] : [])));
  }

  async clear(): Promise<void> {
    this.unsaved.clear();
    for (const book of await Promise.all(this.books.values())) book.clear();
    this.agentRevision += 1;
    await this.saving;
    await this.store.clear();
  }

  /** Takes in what someone else did to the store. Never rejects. */
  async reload({ key: changed, cleared }: MemoryChange): Promise<void> {
    for (const [key, opening] of this.books) {
      if (changed !== null && changed !== key) continue;
      if (cleared) this.unsaved.delete(key);
      try {
        const [book, saved] = await Promise.all([opening, this.store.load(key)]);
        book.replace(saved);
        if (key === AGENT_MEMORY) this.agentRevision += 1;
        for (const edit of this.unsaved.get(key)?.edits ?? []) edit();
      } catch (error) {
        this.report(error);
      }
    }
  }

  private async load(key: string): Promise<MemoryBook> {
    try {
      return new MemoryBook(await this.store.load(key));
    } catch (error) {
      this.report(error);
      return new MemoryBook();
    }
  }

  private report(error: unknown): void {
    this.emit("memory:failed", { error: messageOf(error) });
  }
}
