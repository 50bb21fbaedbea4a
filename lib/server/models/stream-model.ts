import { type LanguageModelUsage, type ModelMessage, type SystemModelMessage, streamText, type ToolSet } from "ai";
import type { ModelEndpoint } from "../db/generated/client";
import { languageModelOf } from "./connect-model";
import { explainModelFailure, type ModelFailure } from "./model-failure";

export interface ModelRequest {
  system?: SystemModelMessage[];
  messages: ModelMessage[];
  tools?: ToolSet;
  maxOutputTokens: number;
  maxRetries?: number;
}

export interface ModelAnswer {
  text: string;
  /** Empty unless the answer is whole: half of a plan is not acted on. */
  calls: { name: string; args: unknown; invalid: boolean }[];
  ending: "done" | "length" | "stopped" | "failed";
  failure?: ModelFailure;
  /** As the provider counted it. Absent when the stream did not get that far. */
  usage?: LanguageModelUsage;
}

/** Asks the model once. Yields its text as it comes, and reports a failure in the answer instead of throwing. */
export async function* streamModel(
  endpoint: ModelEndpoint,
  request: ModelRequest,
  signal: AbortSignal,
): AsyncGenerator<string, ModelAnswer> {
  const answer: ModelAnswer = { text: "", calls: [], ending: "failed" };
  let error: unknown = "it ended before the model had finished.";
  const { fullStream } = streamText({
    ...request,
    model: languageModelOf(endpoint),
    abortSignal: signal,
    // The default prints the error, and with it whatever the provider echoed.
    onError: () => undefined,
  });
  try {
    for await (const part of fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta" && part.text) {
        answer.text += part.text;
        yield part.text;
      } else if (part.type === "tool-call") {
        answer.calls.push({ name: part.toolName, args: part.input, invalid: part.invalid === true });
      } else if (part.type === "finish-step" && part.rawFinishReason !== undefined && part.finishReason !== "error") {
        answer.ending = part.finishReason === "length" ? "length" : "done";
        answer.usage = part.usage;
      }
    }
  } catch (thrown) {
    error = thrown;
    answer.ending = "failed";
  }
  if (answer.ending === "done") return answer;
  if (answer.ending === "length") return { ...answer, calls: [] };
  if (signal.aborted) return { ...answer, calls: [], ending: "stopped" };
  const failure = explainModelFailure(error, endpoint);
  return { ...answer, calls: [], failure: { ...failure, refused: failure.refused && answer.text === "" } };
}

export async function wholeAnswer(stream: AsyncGenerator<unknown, ModelAnswer>): Promise<ModelAnswer> {
  for (;;) {
    const next = await stream.next();
    if (next.done) return next.value;
  }
}
