/** The entry of the model's thread. One text blocks it for up to a few hundred milliseconds. */
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { meanDirection } from "../../search/vectors";
import { DIMENSIONS, MAX_TOKENS, type ModelBytes } from "./model";

if (!parentPort) throw new Error("This file is the entry of a worker thread, and cannot be imported.");

const model: ModelBytes = workerData;
const parse = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));
const tokenizer = new Tokenizer(parse(model.tokenizer), parse(model.tokenizerConfig));

// The other cores are for requests and the database.
env.wasm.numThreads = 1;
const session = await InferenceSession.create(model.weights);

const row = (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

/** One text at a time: quantised weights scale by the whole batch, so a text's vector would depend on its company. */
async function embed(text: string): Promise<Float32Array> {
  const { ids } = tokenizer.encode(text);
  // The last token marks the end, and stays.
  ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
  const { last_hidden_state: tokens } = await session.run({
    input_ids: row(ids),
    attention_mask: row(ids.map(() => 1)),
    token_type_ids: row(ids.map(() => 0)),
  });
  if (!(tokens?.data instanceof Float32Array)) throw new Error("The model gave no vectors.");
  return meanDirection(tokens.data, DIMENSIONS);
}

parentPort.postMessage("ready");
for await (const [text] of on(parentPort, "message")) parentPort.postMessage(await embed(text));
