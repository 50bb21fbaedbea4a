import type { Bytes } from "@/lib/skill/bundle";
import { formatSeconds } from "@/lib/skill/deadline";
import { type CallClock, startCallClock } from "./call-clock";
import { applyNotice } from "./ctx/apply-notice";
import { SERVE, type Served } from "./ctx/serve-request";
import type { Outcome } from "./events";
import { startIdleWatch } from "./idle-watch";
import { type CallMessage, CHANNEL_LIMITS, encodeValue, type HostMessage } from "./protocol";
import { createEnvelopeReader } from "./read-envelope";
import type { Cell } from "./sandbox";
import type { Services, Skill, ToolCall } from "./skill";
import { failure, messageOf, type ToolResult, toToolResult } from "./tool-result";

interface OpenCall {
  call: ToolCall;
  clock: CallClock;
  /** Work that the handler did not await may use `ctx` until then. */
  expires: number;
  finished: boolean;
  resolve(result: ToolResult): void;
}

type Message<Type> = Extract<CallMessage, { type: Type }>;

const EXPIRED = "This ctx belongs to a tool call that is over.";

/** One skill in one cell, from its first call until it is ended. The host's side of the boundary. */
export class SkillSession {
  ended = false;
  private readonly cell: Cell;
  private readonly watch: ReturnType<typeof startIdleWatch>;
  private readonly calls = new Map<number, OpenCall>();
  private readonly requests = new Map<string, AbortController>();
  private readonly read = createEnvelopeReader();
  private readonly sent = { animations: "", agentRevision: -1, edition: -1 };

  constructor(
    private readonly services: Services,
    private readonly skill: Skill,
    code: string,
  ) {
    const { sandbox, mainThread = sandbox } = services.host;
    const place = skill.mainThread ? mainThread : sandbox;
    this.cell = place.open({ onMessage: (data) => this.receive(data), onEnd: (why) => this.end(why) });
    const { bundle, config, uri, memory } = skill;
    this.post({ type: "load", code, tools: bundle.tools, config, baseUri: uri, memory: memory.toJSON() });
    this.sent.edition = memory.edition;
    this.watch = startIdleWatch({
      idleMs: services.timeouts.idleMs,
      isIdle: () => [...this.calls.values()].every(({ finished }) => finished),
      ping: (token) => this.post({ type: "ping", token }),
      onStuck: () => this.endStuck(),
    });
  }

  run(call: ToolCall, tool: string, args: unknown): Promise<ToolResult> {
    const now = performance.now();
    for (const [id, open] of this.calls) {
      if (open.expires > now) break;
      if (open.finished) this.calls.delete(id);
    }
    return new Promise((resolve) => {
      const { timeouts } = this.services;
      const clock = startCallClock(timeouts, (reason) => this.end(reason));
      void this.cell.ready.then(clock.pause());
      this.calls.set(call.id, { call, clock, expires: now + timeouts.totalMs, finished: false, resolve });
      this.refreshGuest();
      this.post({ type: "call", call: call.id, tool, args });
    });
  }

  /** Stops the skill's code wherever it is. Its open calls fail with the reason. */
  end(reason: string): void {
    if (this.ended) return;
    this.ended = true;
    this.watch.stop();
    this.cell.terminate();
    const error = new Error(`${this.skill.name} was stopped: ${reason}`);
    for (const request of this.requests.values()) request.abort(error);
    for (const open of this.calls.values()) this.finish(open, failure(error));
    this.calls.clear();
  }

  /** There may be no call left to fail, so the author learns of it from the last call's trace. */
  private endStuck(): void {
    const reason = `it was still busy ${formatSeconds(this.services.timeouts.idleMs)} after its call had returned.`;
    const last = [...this.calls.values()].at(-1);
    this.end(reason);
    last?.call.trace({ kind: "console", level: "error", text: `${this.skill.name} was stopped: ${reason}` });
  }

  private post(message: HostMessage, bytes?: Bytes): void {
    if (!this.ended) this.cell.post({ text: JSON.stringify(message), bytes });
  }

  /** Sends what has changed of the state from which the guest answers by itself. */
  private refreshGuest(): void {
    const names = this.services.host.viewer.animations();
    const animations = names.join("\n");
    const { agentRevision } = this.services.memories;
    if (animations !== this.sent.animations) this.post({ type: "animations", names });
    if (this.skill.agentMemory && agentRevision !== this.sent.agentRevision) {
      this.post({ type: "agent-memory", memory: this.skill.agentMemory.toJSON() });
    }
    const { memory } = this.skill;
    if (memory.edition !== this.sent.edition) this.post({ type: "memory", memory: memory.toJSON() });
    Object.assign(this.sent, { animations, agentRevision, edition: memory.edition });
  }

  private finish(open: OpenCall, result: ToolResult): void {
    open.finished = true;
    open.clock.stop();
    open.resolve(result);
  }

  private receive(data: unknown): void {
    try {
      const { messages, bytes } = this.read(data);
      for (const message of messages) {
        if (message.type === "pong") this.watch.answer(message.token);
        else if (!this.ended) this.handle(message, message === messages.at(-1) ? bytes : undefined);
      }
    } catch (error) {
      this.end(messageOf(error));
    }
  }

  private handle(message: CallMessage, bytes: Bytes | undefined): void {
    const open = this.calls.get(message.call);
    if (!open || (open.finished && open.expires < performance.now())) {
      if (message.type !== "request") return;
      this.post({ type: "reply", call: message.call, index: message.index, outcome: { ok: false, error: EXPIRED } });
    } else if (message.type === "request") this.request(open, message, bytes);
    else if (message.type === "notice") this.notice(open, message);
    else if (message.type === "args") open.call.trace({ kind: "args", args: message.args });
    else if (message.type === "console") open.call.trace({ kind: "console", level: message.level, text: message.text });
    else if (message.type === "abort") {
      this.requests.get(`${message.call}:${message.index}`)?.abort(new Error("The skill aborted it."));
    } else {
      const { outcome } = message;
      if (outcome.ok) encodeValue(outcome.value, "its result");
      this.finish(open, outcome.ok ? toToolResult(outcome.value) : failure(outcome.error));
    }
  }

  private notice({ call }: OpenCall, { index, method, args, outcome: told }: Message<"notice">): void {
    const start = performance.now();
    let outcome = told;
    try {
      if (told.ok) applyNotice(this.services, this.skill, method, args);
    } catch (error) {
      outcome = { ok: false, error: messageOf(error) };
    }
    call.trace({ kind: "ctx", index, method, args, outcome, durationMs: performance.now() - start });
  }

  private request({ call, clock }: OpenCall, { index, method, args }: Message<"request">, body?: Bytes): void {
    const { services, skill, requests } = this;
    const id = `${call.id}:${index}`;
    if (requests.has(id)) throw new Error("it sent the same request twice.");
    if (requests.size >= CHANNEL_LIMITS.openRequests) {
      throw new Error(`it had over ${CHANNEL_LIMITS.openRequests} calls on ctx open at once.`);
    }
    const controller = new AbortController();
    const { signal } = controller;
    const { ctxMs } = services.timeouts;
    const late = () => controller.abort(new Error(`ctx.${method} timed out after ${formatSeconds(ctxMs)}.`));
    const timer = setTimeout(late, ctxMs);
    const resume = clock.pause();
    const start = performance.now();
    requests.set(id, controller);

    const reply = (outcome: Outcome, bytes?: Bytes) => {
      clearTimeout(timer);
      requests.delete(id);
      resume();
      this.refreshGuest();
      this.post({ type: "reply", call: call.id, index, outcome }, bytes);
      call.trace({ kind: "ctx", index, method, args, outcome, durationMs: performance.now() - start });
    };
    new Promise<Served>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      SERVE[method]({ services, skill, call, args, body, signal }).then(resolve, reject);
    })
      .then(
        ({ value, bytes }) => reply({ ok: true, value }, bytes),
        (error) => reply({ ok: false, error: messageOf(error) }),
      )
      .catch((error) => this.end(messageOf(error)));
  }
}
