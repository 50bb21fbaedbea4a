import type { Bytes } from "@/lib/skill/bundle";
import type { Outcome } from "../events";
import type { Notice, RequestMethod } from "../protocol";
import { messageOf } from "../tool-result";
import type { Outbox } from "./outbox";

export interface Reply {
  value: unknown;
  bytes?: Bytes;
}

/** One tool call's line to the host. */
export interface HostLink {
  /** Runs `work` here and now, and tells the host with the next batch. */
  notice<Value>(method: Notice, args: unknown[], work: () => Value): Value;
  request(method: RequestMethod, args: unknown[], options?: { bytes?: Bytes; signal?: AbortSignal }): Promise<Reply>;
}

const TRACED_LENGTH = 2048;

/** What is read from memory goes to the host for the trace alone, so a long value is cut. */
function preview(value: unknown): unknown {
  const text = typeof value === "object" ? JSON.stringify(value) : value;
  return typeof text === "string" && text.length > TRACED_LENGTH ? `${text.slice(0, TRACED_LENGTH)}…` : value;
}

/** JSON would turn an argument that was left out into null. */
const given = (args: unknown[]) => args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);

export function createHostLinks(outbox: Outbox) {
  const waiting = new Map<string, (outcome: Outcome, bytes?: Bytes) => void>();

  function linkFor(call: number): HostLink {
    let count = 0;
    return {
      notice(method, args, work) {
        const index = count++;
        const tell = (outcome: Outcome) =>
          outbox.add({ type: "notice", call, index, method, args: given(args), outcome }, `A ctx.${method} call`);
        try {
          const value = work();
          tell({ ok: true, value: preview(value) });
          return value;
        } catch (error) {
          tell({ ok: false, error: messageOf(error) });
          throw error;
        }
      },
      request: (method, args, { bytes, signal } = {}) =>
        new Promise((resolve, reject) => {
          signal?.throwIfAborted();
          const index = count++;
          outbox.add({ type: "request", call, index, method, args: given(args) }, `A ctx.${method} call`);
          outbox.flush(bytes);
          const abort = () => {
            outbox.add({ type: "abort", call, index }, "An abort");
            reject(signal?.reason);
          };
          signal?.addEventListener("abort", abort);
          waiting.set(`${call}:${index}`, (outcome, body) => {
            signal?.removeEventListener("abort", abort);
            if (outcome.ok) resolve({ value: outcome.value, bytes: body });
            else reject(new Error(outcome.error));
          });
        }),
    };
  }

  function onReply(call: number, index: number, outcome: Outcome, bytes?: Bytes): void {
    waiting.get(`${call}:${index}`)?.(outcome, bytes);
    waiting.delete(`${call}:${index}`);
  }

  return { linkFor, onReply };
}
