import { Duplex } from "node:stream";
import type { PgliteThread } from "./start-pglite-thread";

/** Stands in for the TCP socket of `pg`, so that one driver serves both databases and no port is opened. */
export class PgliteSocket extends Duplex {
  constructor(private readonly thread: PgliteThread) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  // `pg` calls these on its socket. Here there is nothing to tune.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  /** `pg` corks the messages of one statement, and PGlite must be given them together. */
  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const bytes = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    this.thread.send({ kind: "wire", bytes }).then((reply) => {
      if (reply.length > 0) this.push(reply);
      done();
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  /** PGlite's one session outlives its connections, so what a dropped connection left open is undone here. */
  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.thread.send({ kind: "rollback" }).then(
      () => done(error),
      // A thread that has ended has no transaction left.
      () => done(error),
    );
  }
}
