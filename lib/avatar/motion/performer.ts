import type { AvatarCommand, AvatarState } from "../vocabulary";
import { bounded } from "./bounded";
import { EXPRESSION_POSES, STATE_POSES } from "./expressions";
import { Gaze } from "./gaze";
import { GesturePlayer } from "./gesture-player";
import { GESTURES, talkingBody } from "./gestures";
import {
  addLayer,
  BODY_CHANNELS,
  bothSides,
  CHANNELS,
  type Channel,
  FACE_CHANNELS,
  type Pose,
  type PoseLayer,
  restPose,
} from "./pose";
import { Speech } from "./speech";
import { Spring, type Tuning } from "./spring";
import { Travel } from "./travel";

/** Eyes arrive first, then the trunk; the head and forearms trail and overshoot, which reads as weight. */
function tuningOf(channel: Channel): Tuning {
  if (/blink|mouth/.test(channel)) return { frequency: 48, damping: 0.95 };
  if (/gaze|lift|squash|Leg|Knee/.test(channel)) return { frequency: 30, damping: 0.8 };
  if (/Elbow|Wrist/.test(channel)) return { frequency: 17, damping: 0.5 };
  if (/head/.test(channel)) return { frequency: 14, damping: 0.6 };
  if (/turn|ponder|sparkle/.test(channel)) return { frequency: 10, damping: 0.85 };
  return { frequency: 16, damping: 0.68 };
}
const CALM: Tuning = { frequency: 9, damping: 0.99 };

const DELIGHT: PoseLayer = {
  ...EXPRESSION_POSES.happy,
  ...bothSides(() => ({ Raise: 0.65, Roll: 1, Elbow: 0.7 })),
  squash: -0.02,
};
const SENTIMENT_SECONDS = 4;

function breathing(time: number): PoseLayer {
  const breath = Math.sin(time * 1.9);
  const drift = Math.sin(time * 0.55);
  return {
    ...bothSides(() => ({ Raise: 0.04 * Math.sin(time * 1.9 - 0.7) })),
    squash: -0.009 * breath,
    headPitch: -0.014 * Math.sin(time * 1.9 - 0.9),
    lean: 0.018 * drift,
    headRoll: 0.03 * Math.sin(time * 0.55 - 1),
  };
}

/** Turns commands into a pose that changes smoothly. It knows nothing of the body that will strike it. */
export class Performer {
  readonly pose = restPose();
  readonly travel = new Travel();
  reduced = false;
  private readonly target = restPose();
  private readonly springs = CHANNELS.map((channel) => ({
    channel,
    spring: new Spring(),
    tuning: tuningOf(channel),
    isBody: BODY_CHANNELS.some((other) => other === channel),
  }));
  private readonly gestures = new GesturePlayer();
  private readonly speech = new Speech();
  private readonly gaze: Gaze;
  private state: AvatarState = "idle";
  private expression = { layer: EXPRESSION_POSES.neutral, intensity: 0 };
  private sentiment = { value: 0, remaining: 0 };
  private time: number;

  constructor(random: () => number) {
    this.gaze = new Gaze(random);
    // Characters on one page should not breathe in step.
    this.time = random() * 100;
  }

  command(command: AvatarCommand): void {
    switch (command.type) {
      case "play":
        this.gestures.play(command);
        break;
      case "stop":
        this.gestures.stop(command.hint);
        break;
      case "expression":
        this.expression = {
          layer: EXPRESSION_POSES[command.preset] ?? {},
          intensity: bounded(command.intensity, 0, 1, 1),
        };
        break;
      case "look":
        this.gaze.look(command.target);
        break;
      case "pointer":
        this.gaze.follow(command.x, command.y);
        break;
      case "move":
        this.travel.start(command.to, command.durationMs);
        break;
      case "state":
        this.state = command.state;
        break;
      case "speak":
        this.speech.start(command.text, command.durationMs);
        break;
      case "hush":
        this.speech.hush();
        break;
      case "sentiment":
        this.sentiment = { value: bounded(command.value, -1, 1), remaining: SENTIMENT_SECONDS };
        break;
      case "motion":
        this.reduced = command.reduced;
        break;
    }
  }

  update(seconds: number): void {
    this.time += seconds;
    for (const channel of CHANNELS) this.target[channel] = 0;
    this.compose(this.target, seconds);
    for (const { channel, spring, tuning, isBody } of this.springs) {
      this.pose[channel] = spring.follow(this.target[channel], seconds, this.reduced && isBody ? CALM : tuning);
    }
  }

  /** Each layer gets what those above it leave free, so that two of them never raise the same arm twice. */
  private compose(pose: Pose, seconds: number): void {
    const { reduced, time } = this;
    let free = 1 - this.gestures.update(pose, seconds, reduced);
    const freeFace = free;

    const heading = this.travel.update(seconds);
    if (heading !== undefined && !reduced) {
      addLayer(pose, GESTURES.walk.pose(time), free);
      pose.turn += heading;
      free = 0;
    }

    this.sentiment.remaining -= seconds;
    const { value, remaining } = this.sentiment;
    const feeling = Math.min(1, Math.abs(value) * 1.25) * bounded(remaining / 1.5, 0, 1);
    const mood = value > 0 ? DELIGHT : GESTURES.concern.pose(reduced ? 0 : time);
    addLayer(pose, mood, feeling * freeFace, FACE_CHANNELS);
    addLayer(pose, mood, feeling * free, BODY_CHANNELS);
    free *= 1 - feeling;

    const { layer, intensity } = this.expression;
    addLayer(pose, layer, intensity * (1 - 0.7 * (1 - freeFace)) * (1 - feeling), FACE_CHANNELS);
    addLayer(pose, layer, intensity * free, BODY_CHANNELS);

    const mouth = this.speech.update(seconds);
    if (mouth) Object.assign(pose, mouth);
    if (!mouth) addLayer(pose, STATE_POSES[this.state] ?? {}, free);
    else if (!reduced) addLayer(pose, talkingBody(time), free);

    const { direction, blink } = this.gaze.update(seconds, this.travel.position, reduced);
    addLayer(pose, direction, (0.4 + 0.6 * freeFace) * (1 - 0.85 * Math.min(1, pose.ponder)));
    pose.blink = Math.max(pose.blink, blink);

    if (reduced) Object.assign(pose, { lift: 0, squash: 0, sparkle: 0 });
    else addLayer(pose, breathing(time));
  }
}
