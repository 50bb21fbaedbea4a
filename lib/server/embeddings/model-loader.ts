import type { Logger } from "pino";
import type { BlobStore } from "../blobs/blob-store";
import { startThread, type Thread } from "../instance/start-thread";
import { readModelFolder, readStoredModel } from "./read-model";

/** Longer than all the retries of one download take, so that asking again does not undo their back-off. */
const DOWNLOAD_AGAIN_MS = 45 * 60_000;
const LOAD_AGAIN_MS = 60_000;

export type ModelThread = Thread<string, Float32Array>;

export interface ModelOptions {
  /** TROUPE_EMBEDDING_MODEL: a folder, `off`, or unset for the download. */
  setting: string | undefined;
  blobs: BlobStore;
  log: Logger;
  requestDownload(): Promise<void>;
}

export interface ModelLoader {
  /** The model's thread, started on first use. Never rejects: why there is none goes to the log. */
  load(): Promise<ModelThread | undefined>;
  close(): Promise<void>;
}

export function createModelLoader({ setting, blobs, log, requestDownload }: ModelOptions): ModelLoader {
  let loading: Promise<ModelThread | undefined> | undefined;
  let nextLoad = setting === "off" ? Number.POSITIVE_INFINITY : 0;
  let nextDownload = 0;

  function rest(error: Error): undefined {
    log.error(`The embedding model is not available, so messages are matched by keywords. ${error.message}`);
    nextLoad = Math.max(nextLoad, Date.now() + LOAD_AGAIN_MS);
    loading = undefined;
  }

  async function start(): Promise<ModelThread | undefined> {
    const model = await (setting ? readModelFolder(setting) : readStoredModel(blobs));
    if (model) {
      const entry = { entry: "embedding-thread", beside: import.meta.url };
      return startThread({ ...entry, workerData: model, title: "The embedding model", onCrash: rest });
    }
    if (Date.now() >= nextDownload) {
      await requestDownload();
      nextDownload = Date.now() + DOWNLOAD_AGAIN_MS;
    }
    loading = undefined;
  }

  return {
    async load() {
      if (Date.now() < nextLoad) return undefined;
      loading ??= start().catch(rest);
      return loading;
    },
    async close() {
      nextLoad = Number.POSITIVE_INFINITY;
      await (await loading)?.terminate(new Error("The embedding model is closed."));
    },
  };
}
