import { LIMITS } from "@/lib/skill/limits";
import type { Requester } from "./host";
import { encodeValue } from "./protocol";
import type { Services, Skill, ToolCall } from "./skill";
import { SkillSession } from "./skill-session";
import { failure, isRecord, type ToolResult } from "./tool-result";
import type { ToolEntry, ToolTable } from "./tool-table";

/** Takes each tool call to its skill's session, starting one when there is none or the last was ended. */
export class Dispatcher {
  private readonly sessions = new Map<Skill, SkillSession>();
  private lastCall = 0;

  constructor(
    private readonly services: Services,
    private readonly table: () => ToolTable,
  ) {}

  async perform(tool: string, args: unknown): Promise<ToolResult> {
    const { emit, host } = this.services;
    emit("perform-skill", { skill: tool, args });
    emit("skill:tool-start", { tool, args });
    const result = await this.dispatch(tool, args, () => this.table().find(tool));
    if (typeof result.sentiment === "number") {
      host.viewer.command({ type: "sentiment", value: Math.min(1, Math.max(-1, result.sentiment)) });
    }
    emit("skill:tool-called", { tool, args, result });
    if (result.ok) emit("skill-done", { skill: tool, result });
    else emit("skill-error", { skill: tool, error: result.error });
    return result;
  }

  callFrom(caller: Skill, parent: ToolCall, tool: string, args: unknown, signal: AbortSignal): Promise<ToolResult> {
    const requester = { skill: caller.key, signal };
    return this.dispatch(tool, args ?? {}, () => this.table().findFor(caller, tool), parent, requester);
  }

  end(skill: Skill, reason: string): void {
    this.sessions.get(skill)?.end(reason);
    this.sessions.delete(skill);
  }

  private async dispatch(
    tool: string,
    args: unknown,
    find: () => ToolEntry | undefined,
    parent?: ToolCall,
    requester?: Requester,
  ) {
    const id = ++this.lastCall;
    const call: ToolCall = {
      id,
      depth: parent ? parent.depth + 1 : 0,
      requester,
      trace: (step) => this.services.emit("trace", { callId: id, ...step }),
    };
    const start = performance.now();
    let entry: ToolEntry | undefined;
    let result: ToolResult;
    try {
      try {
        entry = find();
      } finally {
        call.trace({ kind: "start", tool, skill: entry?.skill?.name ?? null, args, parentId: parent?.id });
      }
      if (!entry) throw this.table().whyMissing(tool);
      result = await this.run(entry, call, args);
    } catch (error) {
      result = failure(error);
    }
    void this.services.memories.save();
    call.trace({ kind: "end", result, durationMs: performance.now() - start });
    return result;
  }

  private run(entry: ToolEntry, call: ToolCall, args: unknown): Promise<ToolResult> {
    if (call.depth > LIMITS.callDepth) throw new Error(`ctx.call is nested deeper than ${LIMITS.callDepth} calls.`);
    if (!isRecord(args)) throw new Error(`The arguments for ${entry.name} must be an object.`);
    const copy: unknown = JSON.parse(encodeValue(args, `The input for ${entry.name}`));
    if (!entry.skill) return entry.tool.run(this.services, call, copy);
    return this.sessionOf(entry.skill).run(call, entry.tool.name, copy);
  }

  private sessionOf(skill: Skill): SkillSession {
    const { code } = skill.bundle;
    if (code === null) throw new Error(`${skill.name} describes this tool, but has no handlers.js to run it.`);
    const current = this.sessions.get(skill);
    const session = current && !current.ended ? current : new SkillSession(this.services, skill, code);
    this.sessions.set(skill, session);
    return session;
  }
}
