import { formatBytes } from "@/lib/skill/limits";
import type { SkillMemory } from "./host";

export const MEMORY_LIMITS = { length: 1024 * 1024, notes: 200, recalled: 5 } as const;

/**
 * One skill's memory. The host and the guest each keep one and make the same changes, so a read needs no round trip.
 * Entries are held as JSON text: what is read is always a copy.
 */
export class MemoryBook {
  /** Goes up whenever the whole book is replaced. */
  edition = 0;
  private readonly values = new Map<string, string>();
  private readonly notes: string[] = [];
  private length = 0;

  constructor(saved?: SkillMemory) {
    this.replace(saved);
  }

  replace(saved: SkillMemory = { values: {}, timeline: [] }): void {
    this.clear();
    this.edition += 1;
    for (const [key, value] of Object.entries(saved.values)) this.write(key, value);
    for (const { type, data, at } of saved.timeline) this.note(type, data, at);
  }

  read(key: string): unknown {
    return JSON.parse(this.values.get(key) ?? '{"value":null}').value;
  }

  /** Writing null or undefined forgets the key. */
  write(key: string, value: unknown): void {
    const text = value === undefined || value === null ? "" : JSON.stringify({ key, value });
    this.grow(text.length - (this.values.get(key)?.length ?? 0));
    this.values.delete(key);
    if (text) this.values.set(key, text);
  }

  /** The timeline keeps its latest notes. */
  note(type: string, data: unknown, at = Date.now()): void {
    const text = JSON.stringify({ type, data, at });
    const dropped = this.notes.length >= MEMORY_LIMITS.notes ? this.notes[0] : undefined;
    this.grow(text.length - (dropped?.length ?? 0));
    if (dropped) this.notes.shift();
    this.notes.push(text);
  }

  /** Values as `{ key, value }` and then notes as `{ type, data, at }`, the newest of each first. */
  recall(query: string): unknown[] {
    const folded = query.toLowerCase();
    const holds = (part: unknown) =>
      (typeof part === "string" ? part : JSON.stringify(part ?? "")).toLowerCase().includes(folded);
    return [...this.notes, ...this.values.values()]
      .reverse()
      .map((text) => JSON.parse(text))
      .filter((entry) => holds(entry.key ?? entry.type) || holds(entry.value ?? entry.data))
      .slice(0, MEMORY_LIMITS.recalled);
  }

  toJSON(): SkillMemory {
    return {
      values: Object.fromEntries([...this.values.keys()].map((key) => [key, this.read(key)])),
      timeline: this.notes.map((text) => JSON.parse(text)),
    };
  }

  clear(): void {
    this.values.clear();
    this.notes.length = 0;
    this.length = 0;
  }

  private grow(by: number): void {
    if (this.length + by > MEMORY_LIMITS.length) {
      throw new Error(`Memory is over the limit of ${formatBytes(MEMORY_LIMITS.length)}. Write null to forget a key.`);
    }
    this.length += by;
  }
}
