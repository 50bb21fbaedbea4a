const USER_REJECTED = 4001;

/** Whether the person said no in their wallet, however deeply the libraries have wrapped that answer. */
export function isRefusal(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  return ("code" in error && error.code === USER_REJECTED) || ("cause" in error && isRefusal(error.cause));
}

/** Throws again in one sentence: viem's own messages end in request dumps and version numbers. */
export function explainWalletError(cause: unknown): never {
  if (isRefusal(cause)) throw new Error("You declined in your wallet, so nothing was signed.", { cause });
  if (cause instanceof Error && "shortMessage" in cause) {
    throw new Error(`The wallet answered: ${("details" in cause && cause.details) || cause.shortMessage}`, { cause });
  }
  throw cause;
}
