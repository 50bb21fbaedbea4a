/** Files named by their content. A hash grants no access: callers decide who may read what. */
export interface BlobStore {
  /** Resolves to the SHA-256 in hex once the bytes are durable. Storing them again repairs a damaged copy. */
  put(bytes: Uint8Array): Promise<string>;
  /** The bytes as they are stored, unverified: the reader knows which file to name when they do not match. */
  get(hash: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
}
