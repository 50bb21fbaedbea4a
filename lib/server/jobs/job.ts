/** Work that runs in the background. It may run more than once for one `send`, so it must be safe to repeat. */
export interface Job<Data = unknown> {
  name: string;
  /** Also runs on this schedule (five fields, UTC), once across all instances, and with no data. */
  cron?: string;
  /** The wait before the first retry, which doubles for each further one. 30 seconds by default. */
  retryDelaySeconds?: number;
  /** A throw asks for a retry. The signal fires when the instance stops, or when the job is out of time. */
  run(data: Data, signal: AbortSignal): Promise<void>;
}

export const RETRY_LIMIT = 5;

/** After this long a job counts as failed. That is also how the job of a process that died comes to run again. */
export const TIME_LIMIT_SECONDS = 15 * 60;
