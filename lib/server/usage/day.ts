export const DAY_MS = 24 * 60 * 60 * 1000;

/** Midnight UTC at the start of today, or of a day before it. */
export function startOfDay(daysAgo = 0): Date {
  return new Date((Math.floor(Date.now() / DAY_MS) - daysAgo) * DAY_MS);
}
