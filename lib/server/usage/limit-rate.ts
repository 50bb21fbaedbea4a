import { RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import { AppError } from "../app-error";
import { instance } from "../instance/instance";

interface Allowance {
  points: number;
  /** In seconds, from the first use. */
  duration: number;
  refusal(secondsLeft: number): string;
}

/** Counts in the database, so that all instances share the limit. */
export async function spendPoints(key: string, spent: number, { refusal, ...size }: Allowance): Promise<void> {
  const limiter = new RateLimiterPrisma({
    storeClient: instance().db,
    tableName: "rateLimit",
    keyPrefix: "",
    clearExpiredByTimeout: false,
    ...size,
  });
  await limiter.consume(key, spent).catch((error: unknown) => {
    if (!(error instanceof RateLimiterRes)) throw error;
    const seconds = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
    throw new AppError("rate_limited", refusal(seconds), seconds);
  });
}

export function limitRate(key: string, perMinute: number, what: string): Promise<void> {
  return spendPoints(key, 1, {
    points: perMinute,
    duration: 60,
    refusal: (seconds) => `Past the limit of ${perMinute} ${what} a minute. Try again in ${seconds} s.`,
  });
}
