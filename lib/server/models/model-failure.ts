import { APICallError, RetryError } from "ai";
import { OutboundError } from "@/lib/outbound/outbound-error";
import { messageOf } from "@/lib/runtime/tool-result";
import type { ModelEndpoint } from "../db/generated/client";
import { toStorable } from "../field-schemas";
import { keyOf } from "./endpoint-view";

const FOR_VISITORS = {
  setup: "This agent's language model is not set up correctly. Its owner can see why.",
  busy: "The language model is busy. Try again in a moment.",
  down: "The language model could not be reached. Try again in a moment.",
  cut: "The language model's answer was cut off. Try again.",
  long: "This conversation is too long for the language model. Start a new one.",
};

export interface ModelFailure {
  /** Says nothing of the provider, the address or the key. */
  message: string;
  /** For owners: what happened and what to do. It never holds the key. */
  detail: string;
  /** The provider never began to answer, so it charged nothing. */
  refused: boolean;
  privateAddress: boolean;
}

type Diagnosis = [kind: keyof typeof FOR_VISITORS, detail: string];

function diagnoseStatus(status: number, host: string, said: string): Diagnosis {
  // What a provider says about a wrong key often quotes part of it.
  if (status === 401 || status === 403)
    return ["setup", `${host} refused the key (${status}). Check it, and that it may use this model.`];
  if (status === 402 || /insufficient.quota|credit balance|current quota/i.test(said))
    return ["setup", `The account at ${host} is out of credit: ${said}`];
  if (status === 404)
    return [
      "setup",
      `${host} has no such model or path. Check the model's name and the base URL, which usually ends in /v1: ${said}`,
    ];
  if (status === 429 || status === 529) return ["busy", `${host} is busy or limiting requests (${status}): ${said}`];
  if (status === 413 || /context.(?:length|size|window)|too long/i.test(said))
    return ["long", `The request is too long for this model. Lower the agent's prompt or history budget: ${said}`];
  return [status >= 500 ? "down" : "setup", `${host} answered ${status}: ${said}`];
}

/** All that may be shown or logged of an error. The error itself holds the request and the provider's whole answer. */
export function explainModelFailure(thrown: unknown, endpoint: ModelEndpoint): ModelFailure {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const { host } = new URL(endpoint.baseUrl);
  const key = keyOf(endpoint);
  const said = toStorable((key ? messageOf(error).replaceAll(key, "[key]") : messageOf(error)).slice(0, 400));
  const failure = ([kind, detail]: Diagnosis, refused: boolean, privateAddress = false) => ({
    message: FOR_VISITORS[kind],
    detail,
    refused,
    privateAddress,
  });

  if (error instanceof OutboundError) {
    const kind = error.code === "unreachable" || error.code === "timeout" ? "down" : "setup";
    return failure(
      [kind, said],
      error.code !== "timeout" && error.code !== "too-large",
      error.code === "private-address",
    );
  }
  const status = APICallError.isInstance(error) ? (error.statusCode ?? 0) : 0;
  if (status >= 400) return failure(diagnoseStatus(status, host, said), true);
  return failure(["cut", `The answer from ${host} broke off, or was not in this provider's protocol: ${said}`], false);
}
