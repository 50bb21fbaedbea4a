import { MathUtils, Vector3 } from "three";
import type { Point } from "../vocabulary";
import { bounded } from "./bounded";

/** How far the character may walk and still be in the picture. It never leaves the floor. */
export const STAGE_BOUNDS = { side: 0.35, back: -1.2, front: 0.3 };
const METRES_PER_SECOND = 0.55;

/** Carries the character across the stage. */
export class Travel {
  readonly position = new Vector3();
  private readonly from = new Vector3();
  private readonly to = new Vector3();
  private duration = 1;
  private progress = 1;

  start(to: Point, durationMs?: number): void {
    const { side, back, front } = STAGE_BOUNDS;
    this.from.copy(this.position);
    this.to.set(bounded(to.x, -side, side, this.from.x), 0, bounded(to.z, back, front, this.from.z));
    const distance = this.from.distanceTo(this.to);
    this.duration = bounded(durationMs, 300, 20_000, 400 + (distance / METRES_PER_SECOND) * 1000) / 1000;
    this.progress = distance < 0.01 ? 1 : 0;
  }

  /** The way to face while walking, or nothing when standing. It backs away rather than turn its face from view. */
  update(seconds: number): number | undefined {
    if (this.progress >= 1) return undefined;
    this.progress += seconds / this.duration;
    this.position.lerpVectors(this.from, this.to, MathUtils.smoothstep(this.progress, 0, 1));
    return 0.6 * Math.atan2(this.to.x - this.from.x, Math.abs(this.to.z - this.from.z));
  }
}
