import { embed } from "ai";
import { z } from "zod";
import type { Actor } from "../auth/actor";
import type { ModelEndpoint } from "../db/generated/client";
import { limitRate } from "../usage/limit-rate";
import { embeddingModelOf } from "./connect-model";
import { requireEndpoint } from "./endpoint-view";
import { localHostOf } from "./local-host";
import { explainModelFailure, type ModelFailure } from "./model-failure";
import { streamModel, wholeAnswer } from "./stream-model";

/** Long enough for a local server to load its model. */
const TEST_SECONDS = 60;

export const testResultSchema = z.object({
  ok: z.boolean(),
  message: z.string(),
  fix: z.literal("allow-local").nullable().describe("An owner can allow this local server with one call."),
});
type TestResult = z.output<typeof testResultSchema>;

function failed(endpoint: ModelEndpoint, { detail, privateAddress }: ModelFailure, prefix = ""): TestResult {
  const localHost = privateAddress && localHostOf(endpoint.baseUrl);
  if (!localHost) return { ok: false, message: prefix + detail, fix: null };
  return { ok: false, message: `${localHost} is on this machine. Allow Troupe to contact it.`, fix: "allow-local" };
}

/** Asks for a few tokens the way a turn does, and for one embedding. */
export async function testEndpoint(actor: Actor, id: string): Promise<TestResult> {
  const endpoint = await requireEndpoint(actor, id);
  await limitRate(`tests:${endpoint.workspaceId}`, 30, "connection tests");
  const signal = AbortSignal.timeout(TEST_SECONDS * 1000);
  const messages = [{ role: "user" as const, content: "Reply with the word OK." }];
  const answer = await wholeAnswer(streamModel(endpoint, { messages, maxOutputTokens: 16, maxRetries: 0 }, signal));
  if (answer.failure) return failed(endpoint, answer.failure);
  if (answer.ending === "stopped")
    return { ok: false, message: `${endpoint.model} did not answer within ${TEST_SECONDS} s.`, fix: null };

  const model = embeddingModelOf(endpoint);
  if (!model) return { ok: true, message: `${endpoint.model} answered.`, fix: null };
  return embed({ model, value: "test", maxRetries: 0, abortSignal: signal }).then(
    () => ({ ok: true, message: `${endpoint.model} and ${endpoint.embeddingModel} answered.`, fix: null }),
    (error) =>
      failed(endpoint, explainModelFailure(error, endpoint), "The chat model answered, but not the embedding model. "),
  );
}
