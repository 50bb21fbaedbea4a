import type { Notice } from "../protocol";
import type { Services, Skill } from "../skill";
import { toViewerCommand } from "./viewer-command";

/** The host's half of a call on `ctx` that the guest has already answered. */
export function applyNotice({ host, memories }: Services, skill: Skill, method: Notice, args: unknown[]): void {
  if (method === "memory.read" || method === "memory.recall") return;
  if (method === "memory.write" || method === "memory.note") {
    const key = String(args[0]);
    const edit = () => (method === "memory.write" ? skill.memory.write(key, args[1]) : skill.memory.note(key, args[1]));
    memories.change(skill.key, skill.memory, edit, { key, type: method === "memory.write" ? "value" : "note" });
    return;
  }
  const command = toViewerCommand(method, args, host.viewer.animations());
  if (command) host.viewer.command(command);
}
