export interface Tuning {
  /** Radians per second: higher follows its target more tightly. */
  frequency: number;
  /** Below 1. The lower it is, the further the spring overshoots. */
  damping: number;
}

/** A damped spring, solved exactly, so that it is stable and settles in the same time at any frame rate. */
export class Spring {
  value = 0;
  velocity = 0;

  follow(target: number, seconds: number, { frequency, damping }: Tuning): number {
    const decay = frequency * damping;
    const ringing = frequency * Math.sqrt(1 - damping * damping);
    const offset = this.value - target;
    const push = (this.velocity + decay * offset) / ringing;
    const fade = Math.exp(-decay * seconds);
    const cos = Math.cos(ringing * seconds);
    const sin = Math.sin(ringing * seconds);
    const next = fade * (offset * cos + push * sin);
    this.velocity = fade * ringing * (push * cos - offset * sin) - decay * next;
    this.value = target + next;
    return this.value;
  }
}
