import { expireConversations } from "./expire-conversations";
import { fetchEmbeddingModel } from "./fetch-embedding-model";
import type { Job } from "./job";

export const allJobs: readonly Job[] = [expireConversations, fetchEmbeddingModel];
