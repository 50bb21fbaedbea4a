import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createOutboundFetch } from "@/lib/outbound/outbound-fetch";
import { startMock } from "@/lib/outbound/testing/start-mock";
import { temporaryFolder } from "../blobs/testing/temporary-folder";
import { openTestInstance } from "../instance/testing/open-test-instance";
import { embedBuiltIn } from "./embed-built-in";
import { fetchModel } from "./fetch-model";
import { MODEL_FILES, MODEL_URL } from "./model";
import { ensureModelFolder } from "./testing/ensure-model-folder";

const { signal } = new AbortController();

let folder: string;
beforeAll(async () => {
  folder = await ensureModelFolder();
}, 300_000);

/** An instance whose hub is a mock that holds the real files. */
async function open(setting = "") {
  const hub = { status: 200, alter: (bytes: Buffer) => bytes };
  const mock = await startMock(async (request, response) => {
    response.writeHead(hub.status).end(hub.alter(await readFile(folder + request.url)));
  });
  const instance = await openTestInstance({ TROUPE_EMBEDDING_MODEL: setting });
  onTestFinished(instance.close);
  const fetch = createOutboundFetch({ allowPrivateHosts: [mock.host] });
  instance.fetch = (url, init) => fetch(`${mock.url}/${String(url).slice(MODEL_URL.length)}`, init);
  return { instance, hub, requested: () => mock.requests.map(({ url }) => url) };
}

test("the first use starts one download in the background, and the model answers once it is there", async () => {
  const { instance, requested } = await open();
  const send = vi.spyOn(instance.jobs, "send");
  expect(await Promise.all([embedBuiltIn(["a"]), embedBuiltIn(["b"])])).toEqual([undefined, undefined]);
  expect(await embedBuiltIn(["c"])).toBeUndefined();
  expect(send).toHaveBeenCalledOnce();

  await instance.jobs.startWorkers();
  await vi.waitFor(async () => expect(await embedBuiltIn(["a"])).toHaveLength(1), { timeout: 25_000, interval: 200 });
  expect(requested()).toEqual(["/tokenizer_config.json", "/tokenizer.json", "/onnx/model_quantized.onnx"]);
});

test("a hub that fails or sends other bytes is explained, and nothing is stored", async () => {
  const { instance, hub } = await open();
  const put = vi.spyOn(instance.blobs, "put");
  hub.status = 503;
  await expect(fetchModel(instance, signal)).rejects.toThrow(/status 503.*keywords.*TROUPE_EMBEDDING_MODEL/);
  hub.status = 200;
  hub.alter = (bytes) => bytes.subarray(1);
  await expect(fetchModel(instance, signal)).rejects.toThrow("tokenizer_config.json is not the expected file");
  expect(put).not.toHaveBeenCalled();
});

test("a damaged file is not loaded, and it alone is downloaded again", async () => {
  const { instance, requested } = await open();
  await fetchModel(instance, signal);
  const { sha256 } = MODEL_FILES.tokenizer;
  await writeFile(path.join(instance.dataDir, "blobs", sha256.slice(0, 2), sha256), "{}");
  expect(await embedBuiltIn(["a"])).toBeUndefined();

  await fetchModel(instance, signal);
  expect(requested().slice(3)).toEqual(["/tokenizer.json"]);
  expect(await embedBuiltIn(["a"])).toHaveLength(1);
});

test("switched off, nothing is asked for", async () => {
  const { instance } = await open("off");
  const send = vi.spyOn(instance.jobs, "send");
  expect(await embedBuiltIn(["a"])).toBeUndefined();
  expect(send).not.toHaveBeenCalled();
});

test("a folder with another model is logged once, and starts no download", async () => {
  const other = temporaryFolder();
  await cp(folder, other, { recursive: true });
  await writeFile(path.join(other, MODEL_FILES.weights.path), "other weights");
  const { instance } = await open(other);
  const send = vi.spyOn(instance.jobs, "send");
  const error = vi.spyOn(instance.log, "error").mockReturnValue();
  expect([await embedBuiltIn(["a"]), await embedBuiltIn(["a"])]).toEqual([undefined, undefined]);
  expect(error).toHaveBeenCalledExactlyOnceWith(
    expect.stringContaining("TROUPE_EMBEDDING_MODEL does not hold the model: onnx/model_quantized.onnx is not"),
  );
  expect(send).not.toHaveBeenCalled();
});
