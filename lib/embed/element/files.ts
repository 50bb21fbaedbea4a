/** The content-hashed paths that the build writes into the loader. */
declare const EMBED_FILES: { worker: string; agent: string; manifest: string };

/** Troupe's origin: wherever this script came from. */
export const HOST = new URL(import.meta.url).origin;

export const FILES = {
  worker: HOST + EMBED_FILES.worker,
  agent: HOST + EMBED_FILES.agent,
  manifest: HOST + EMBED_FILES.manifest,
};
