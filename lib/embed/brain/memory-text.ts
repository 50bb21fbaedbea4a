import type { SkillMemory } from "@/lib/runtime/host";
import { MEMORY_LENGTH } from "@/lib/runtime/turn-protocol";

/** So that one long entry does not push out all the others. */
const ENTRY_LENGTH = 2000;
const MORE = "(Older entries are left out.)";

/** The newest entries that fit, one a line. */
export function memoryText(memory: SkillMemory | undefined): string | undefined {
  const lines: string[] = [];
  let room = MEMORY_LENGTH - MORE.length;
  for (const [key, value] of Object.entries(memory?.values ?? {}).reverse()) {
    const whole = JSON.stringify({ [key]: value });
    const line = whole.length > ENTRY_LENGTH ? `${whole.slice(0, ENTRY_LENGTH).replace(/\p{Cs}$/u, "")}…` : whole;
    room -= line.length + 1;
    if (room < 0) return [...lines, MORE].join("\n");
    lines.push(line);
  }
  return lines.join("\n") || undefined;
}
