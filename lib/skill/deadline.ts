export const formatSeconds = (ms: number) => `${ms / 1000} s`;

/** Settles as `work` does, unless `ms` pass first: it then rejects with what `late` gives. */
export function withDeadline<Value>(work: Promise<Value>, ms: number, late: () => Error): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
