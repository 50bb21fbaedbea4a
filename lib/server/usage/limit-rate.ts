import { RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import { AppError } from "../app-error";
import { instance } from "../instance/instance";

/** Counts one use of `key` in the database, so that all instances share the limit. */
export async function limitRate(key: string, perMinute: number, what: string): Promise<void> {
  const limiter = new RateLimiterPrisma({
    storeClient: instance().db,
    tableName: "rateLimit",
    keyPrefix: "",
    points: perMinute,
    duration: 60,
    clearExpiredByTimeout: false,
  });
  await limiter.consume(key).catch((refusal: unknown) => {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    throw new AppError(
      "rate_limited",
      `Past the limit of ${perMinute} ${what} a minute. Try again in ${seconds} s.`,
      seconds,
    );
  });
}
