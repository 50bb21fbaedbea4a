const STATUS = {
  invalid_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  untrusted: 403,
  origin_refused: 403,
  not_found: 404,
  conflict: 409,
  unsigned_drafts: 409,
  no_model: 409,
  too_large: 413,
  invalid_bundle: 422,
  integrity: 422,
  signature: 422,
  rate_limited: 429,
  token_cap: 429,
  unreachable: 502,
  model_failed: 502,
} as const;

export type ErrorCode = keyof typeof STATUS;

/** A refusal whose message is meant for the user. Any other error goes to the log instead. */
export class AppError extends Error {
  override readonly name = "AppError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** Goes by name, because each of Next's bundles has its own copy of these classes. */
export function isShownError(error: unknown): error is Error & Pick<AppError, "code" | "retryAfterSeconds"> {
  return error instanceof Error && (error.name === "AppError" || error.name === "SkillError");
}

export function statusOf(code: ErrorCode) {
  return STATUS[code];
}

/** Also the answer for what exists but is someone else's, so that an id reveals nothing. */
export function notFound(what: string): AppError {
  return new AppError("not_found", `${what} was not found.`);
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
