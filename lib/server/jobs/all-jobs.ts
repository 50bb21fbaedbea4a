import { fetchEmbeddingModel } from "./fetch-embedding-model";
import type { Job } from "./job";

export const allJobs: readonly Job[] = [fetchEmbeddingModel];
