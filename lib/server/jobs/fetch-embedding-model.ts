import { fetchModel } from "../embeddings/fetch-model";
import { instance } from "../instance/instance";
import type { Job } from "./job";

export const fetchEmbeddingModel: Job = {
  name: "fetch-embedding-model",
  run: (_data, signal) => fetchModel(instance(), signal),
};
