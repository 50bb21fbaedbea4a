export type OutboundErrorCode =
  "invalid-url" | "private-address" | "not-allowed" | "redirect" | "too-large" | "timeout" | "unreachable";

/** A request that was refused or failed. Messages name the host only, because paths and queries can hold secrets. */
export class OutboundError extends Error {
  override readonly name = "OutboundError";

  constructor(
    readonly code: OutboundErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** The fetch is made in the command's bundle and its errors are caught in Next's, which has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "OutboundError";
  }
}
