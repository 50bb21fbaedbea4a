import type { Emit } from "./events";
import type { MemoryStore, SkillMemory } from "./host";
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
  private readonly unsaved = new Map<string, MemoryBook>();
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

  changed(key: string, book: MemoryBook, detail: { key: string; type: string }): void {
    if (key === AGENT_MEMORY) this.agentRevision += 1;
    this.unsaved.set(key, book);
    this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
    this.emit("memory:write", detail);
  }

  /** Saves run one after another, so an older state never lands on a newer one. Never rejects. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const [key, book] of this.unsaved) {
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
