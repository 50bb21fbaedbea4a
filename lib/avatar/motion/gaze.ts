import type { LookTarget, Point } from "../vocabulary";
import { bounded } from "./bounded";
import type { PoseLayer } from "./pose";

const EYE_HEIGHT = 0.95;
const STAGE_CENTER: Point = { x: 0, y: 0.6, z: 0.9 };
const BLINK_SECONDS = 0.13;

/** Decides where the eyes are and when they blink. A target outranks the pointer, which outranks idle glances. */
export class Gaze {
  private x = 0;
  private y = 0;
  private target: LookTarget | undefined;
  private hold = 2.5;
  private untilBlink: number;

  constructor(private readonly random: () => number) {
    this.untilBlink = 1.5 + random() * 2;
  }

  look(target: LookTarget): void {
    // People blink as they shift their attention, but not while they track something.
    if (!this.target) this.untilBlink = Math.min(this.untilBlink, 0);
    this.target = target;
    this.hold = 4;
  }

  follow(x: number, y: number): void {
    if (this.target) return;
    this.x = bounded(x, -1, 1);
    this.y = bounded(y, -1, 1);
    this.hold = 3;
  }

  /** `position` is where the character stands. */
  update(seconds: number, position: Point, reduced: boolean): { direction: PoseLayer; blink: number } {
    this.hold -= seconds;
    if (this.hold < 0) this.wander(reduced);
    if (this.target) this.aim(this.target, position);
    this.untilBlink -= seconds;
    if (this.untilBlink < -BLINK_SECONDS) this.untilBlink = this.random() < 0.15 ? 0.15 : 2 + this.random() * 3.5;
    const follow = reduced && !this.target ? 0 : 1;
    const { x, y } = this;
    return {
      direction: {
        gazeX: x,
        gazeY: y,
        headYaw: 0.36 * x * follow,
        headPitch: -0.22 * y * follow,
        twist: 0.14 * x * follow,
      },
      blink: this.untilBlink < 0 ? 1 : 0,
    };
  }

  private aim(target: LookTarget, position: Point): void {
    const point = target === "center" ? STAGE_CENTER : target;
    if (typeof point === "string") {
      this.x = 0;
      this.y = 0;
      return;
    }
    const across = bounded(point.x, -1000, 1000) - position.x;
    const ahead = bounded(point.z, -1000, 1000) - position.z;
    const up = bounded(point.y, -1000, 1000, EYE_HEIGHT) - EYE_HEIGHT;
    this.x = bounded(Math.atan2(across, ahead) / 0.8, -1, 1);
    this.y = bounded(Math.atan2(up, Math.hypot(across, ahead)) / 0.6, -1, 1);
  }

  /** Mostly eye contact, with a short glance away now and then. */
  private wander(reduced: boolean): void {
    const away = !reduced && this.x === 0 && this.y === 0;
    this.target = undefined;
    this.x = away ? (this.random() - 0.5) * 1.1 : 0;
    this.y = away ? (this.random() - 0.4) * 0.6 : 0;
    this.hold = away ? 0.7 + this.random() : 2.5 + this.random() * 3;
  }
}
