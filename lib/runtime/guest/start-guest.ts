import type { Tool } from "@/lib/skill/tools";
import { MemoryBook } from "../memory-book";
import type { HostMessage } from "../protocol";
import type { Envelope } from "../sandbox";
import { isRecord, messageOf } from "../tool-result";
import { createArgsValidator } from "./args-validator";
import { createConsole } from "./create-console";
import { createCtx, type GuestState } from "./create-ctx";
import { createHostLinks } from "./host-link";
import { createOutbox } from "./outbox";
import { settle } from "./settle";

export interface GuestPlatform {
  post(envelope: Envelope): void;
  /** Evaluates the handlers as an ES module, and gives its exports. */
  importCode(code: string): Promise<Record<string, unknown>>;
  /** Joins `ctx.viewer`. */
  viewer?: object;
}

const ERROR_LENGTH = 8192;

function findHandler(exports: Record<string, unknown>, tool: string) {
  const owner = [exports, exports.default].find((holder) => isRecord(holder) && Object.hasOwn(holder, tool));
  const handler = isRecord(owner) ? owner[tool] : undefined;
  if (typeof handler !== "function") throw new Error(`handlers.js exports no function called ${tool}.`);
  return handler.bind(owner);
}

/**
 * The part of the runtime that lives beside a skill's code. The skill can tamper with all of it, so it enforces
 * nothing: the host checks every message again.
 */
export function startGuest({ post, importCode, viewer }: GuestPlatform) {
  const outbox = createOutbox(post);
  const links = createHostLinks(outbox);
  const validators = new Map<string, (args: unknown) => void>();
  const state: GuestState = {
    config: {},
    baseUri: "",
    animations: [],
    memory: new MemoryBook(),
    agentMemory: new MemoryBook(),
  };
  let skill: { code: string; tools: Tool[] } = { code: "", tools: [] };
  let exports: Promise<Record<string, unknown>> | undefined;
  let latestCall = 0;

  function validate(name: string, args: unknown): void {
    const tool = skill.tools.find((candidate) => candidate.name === name);
    if (tool && !validators.has(name)) validators.set(name, createArgsValidator(tool));
    validators.get(name)?.(args);
  }

  async function run(call: number, tool: string, args: unknown): Promise<void> {
    latestCall = call;
    try {
      validate(tool, args);
      outbox.add({ type: "args", call, args }, "The tool's input");
      exports ??= importCode(skill.code).catch((error) => {
        throw new Error(`handlers.js could not be loaded: ${messageOf(error)}`);
      });
      const handler = findHandler(await exports, tool);
      const value = await settle(handler(args, createCtx(links.linkFor(call), state, viewer)));
      outbox.add({ type: "result", call, outcome: { ok: true, value } }, "The tool's result");
    } catch (error) {
      const outcome = { ok: false, error: messageOf(error).slice(0, ERROR_LENGTH) } as const;
      outbox.add({ type: "result", call, outcome }, "The tool's error");
    }
    outbox.flush();
  }

  function receive({ text, bytes }: Envelope): void {
    const message: HostMessage = JSON.parse(text);
    if (message.type === "call") void run(message.call, message.tool, message.args);
    else if (message.type === "reply") links.onReply(message.call, message.index, message.outcome, bytes);
    else if (message.type === "animations") state.animations = message.names;
    else if (message.type === "memory") state.memory = new MemoryBook(message.memory);
    else if (message.type === "agent-memory") state.agentMemory = new MemoryBook(message.memory);
    else if (message.type === "ping") {
      outbox.add({ type: "pong", token: message.token }, "A pong");
      outbox.flush();
    } else if (message.type === "load") {
      skill = message;
      Object.assign(state, {
        config: message.config,
        baseUri: message.baseUri,
        memory: new MemoryBook(message.memory),
      });
    } else throw new Error("The host sent a message that this sandbox does not know. Reload the page.");
  }

  // The console is global, so a line cannot be tied to one of several calls that overlap.
  const console = createConsole((level, text) =>
    outbox.add({ type: "console", call: latestCall, level, text }, "A line"),
  );
  return { receive, console };
}
