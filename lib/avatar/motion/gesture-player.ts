import { MathUtils } from "three";
import type { AvatarCommand, Hint } from "../vocabulary";
import { bounded } from "./bounded";
import { GESTURES, type Gesture } from "./gestures";
import { addLayer, BODY_CHANNELS, FACE_CHANNELS, type Pose } from "./pose";

interface Track {
  hint: Hint;
  gesture: Gesture;
  time: number;
  /** When it starts to fade out. */
  end: number;
  fade: number;
  level: number;
}

/** Seconds spent dipping the opposite way before a gesture begins. */
const WIND_UP = 0.13;
const MAX_TRACKS = 4;

/** Plays one gesture at a time, cross-fading from those it interrupted. */
export class GesturePlayer {
  private tracks: Track[] = [];

  play({ hint, durationMs, loop, fadeMs }: Extract<AvatarCommand, { type: "play" }>): void {
    const fade = bounded(fadeMs, 80, 2000, 250) / 1000;
    if (hint === "idle") {
      this.stop();
      return;
    }
    if (!Object.hasOwn(GESTURES, hint)) return;
    const gesture = GESTURES[hint];
    const end = bounded(durationMs, 400, 60_000, loop ? Infinity : gesture.seconds * 1000) / 1000;
    const current = this.tracks.at(-1);
    // Asking again extends a gesture: restarting it would stutter.
    if (current?.hint === hint && current.time < current.end) {
      current.end = current.time + end;
      return;
    }
    this.stop();
    for (const track of this.tracks) track.fade = Math.min(track.fade, fade);
    this.tracks = [...this.tracks.slice(1 - MAX_TRACKS), { hint, gesture, time: 0, end, fade, level: 0 }];
  }

  stop(hint?: Hint): void {
    for (const track of this.tracks) if (!hint || track.hint === hint) track.end = 0;
  }

  /** Adds the gestures to the pose, and returns how much of the body they take up, from 0 to 1. */
  update(pose: Pose, seconds: number, reduced: boolean): number {
    let total = 0;
    for (const track of this.tracks) {
      track.time += seconds;
      const playing = track.time < track.end;
      if (!playing || track.time > WIND_UP)
        track.level = bounded(track.level + (playing ? seconds : -seconds) / track.fade, 0, 1);
      const weight = MathUtils.smoothstep(track.level, 0, 1);
      const layer = track.gesture.pose(reduced ? track.gesture.peak : Math.max(0, track.time - WIND_UP));
      const windUp = playing && !reduced ? Math.sin(Math.min(1, track.time / (WIND_UP * 1.5)) * Math.PI) : 0;
      addLayer(pose, layer, weight - 0.12 * windUp, BODY_CHANNELS);
      addLayer(pose, layer, weight, FACE_CHANNELS);
      pose.squash += 0.045 * windUp;
      total += weight;
    }
    this.tracks = this.tracks.filter((track) => track.time < track.end || track.level > 0);
    return Math.min(1, total);
  }
}
