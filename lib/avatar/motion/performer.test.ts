import { expect, it } from "vitest";
import { performing, run } from "../testing/rehearse";
import { EXPRESSIONS } from "../vocabulary";
import { BODY_CHANNELS } from "./pose";
import { STAGE_BOUNDS } from "./travel";

const trace = (performer, seconds, channel) => run(performer, seconds).map((pose) => pose[channel]);
const after = (seconds, ...commands) => run(performing(...commands), seconds).at(-1);
const wave = { type: "play", hint: "wave" };

it("breathes and blinks when left alone", () => {
  const poses = run(performing(), 8);
  expect(Math.max(...poses.map((pose) => pose.squash))).toBeGreaterThan(0.005);
  const shut = poses.filter((pose) => pose.blink > 0.9).length;
  expect(shut).toBeGreaterThan(0);
  expect(shut).toBeLessThan(poses.length / 20);
});

it("winds up before a gesture and swings past rest after it", () => {
  const elbow = trace(performing({ type: "play", hint: "shrug" }), 3, "leftElbow");
  expect(Math.min(...elbow.slice(0, 15))).toBeLessThan(-0.03);
  expect(Math.min(...elbow.slice(90))).toBeLessThan(-0.03);
});

it("loops until that gesture is stopped", () => {
  const performer = performing({ ...wave, loop: true }, { type: "stop", hint: "nod" });
  expect(trace(performer, 10, "rightRaise").at(-1)).toBeGreaterThan(1);
  performer.command({ type: "stop", hint: "wave" });
  expect(trace(performer, 1, "rightRaise").at(-1)).toBeLessThan(0.1);
});

it("plays for as long as it is asked to", () => {
  expect(after(4.5, { ...wave, durationMs: 5000 }).rightRaise).toBeGreaterThan(1);
  expect(after(1.5, { ...wave, durationMs: 600 }).rightRaise).toBeLessThan(0.1);
});

it("gives every expression its own face, scaled by intensity", () => {
  const faces = EXPRESSIONS.map((preset) => {
    const { joy, wide, lids, worry, quirk } = after(1, { type: "expression", preset, intensity: 1 });
    return [joy, wide, lids, worry, quirk].map((value) => value > 0.2).join();
  });
  expect(new Set(faces).size).toBe(EXPRESSIONS.length);
  expect(after(1, { type: "expression", preset: "sad", intensity: 0.5 }).worry).toBeCloseTo(0.5);
});

it("follows the pointer, eyes first, unless it was told where to look", () => {
  const pointer = { type: "pointer", x: 1, y: 1 };
  const [early, late] = [after(0.1, pointer), after(1, pointer)];
  expect(late.headYaw).toBeGreaterThan(0.3);
  expect(late.headPitch).toBeLessThan(-0.1);
  expect(early.gazeX / late.gazeX).toBeGreaterThan(early.headYaw / late.headYaw);
  expect(after(1, { type: "look", target: { x: -5, y: 1, z: 1 } }, pointer).gazeX).toBeCloseTo(-1);
});

it("keeps its eyes open while it tracks a moving target", () => {
  const performer = performing();
  const blinks = Array.from({ length: 30 }, (_, step) => {
    performer.command({ type: "look", target: { x: step / 30, y: 1, z: 1 } });
    return trace(performer, 0.05, "blink")[0];
  });
  expect(Math.max(...blinks.slice(8))).toBeLessThan(0.1);
});

it("shapes its mouth to the text, for as long as the speech lasts", () => {
  const speak = { type: "speak", text: "aaammmooo", durationMs: 1200 };
  expect(after(0.3, speak).mouthOpen).toBeGreaterThan(0.8);
  expect(after(0.7, speak).mouthOpen).toBeLessThan(0.05);
  expect(after(1.1, speak).mouthRound).toBeGreaterThan(0.7);
  expect(after(1.5, speak).mouthOpen).toBeCloseTo(0);
  expect(after(0.3, speak, { type: "hush" }).mouthOpen).toBe(0);
});

it("moves its mouth for scripts without Latin letters", () => {
  const mouth = trace(performing({ type: "speak", text: "こんにちは世界", durationMs: 1500 }), 1.4, "mouthOpen").slice(
    10,
  );
  expect(Math.max(...mouth) - Math.min(...mouth)).toBeGreaterThan(0.3);
});

it("shows a sentiment, then lets it fade", () => {
  expect(after(1, { type: "sentiment", value: 1 }).joy).toBeGreaterThan(0.9);
  expect(after(1, { type: "sentiment", value: -1 }).worry).toBeGreaterThan(0.9);
  expect(after(6, { type: "sentiment", value: -1 }).worry).toBeCloseTo(0);
});

it("thinks until it starts to speak", () => {
  const thinking = { type: "state", state: "thinking" };
  expect(after(8, thinking).ponder).toBeCloseTo(1);
  expect(after(1, thinking, { type: "speak", text: "Here it is", durationMs: 2000 }).ponder).toBe(0);
});

it("walks no further than the edge of the stage", () => {
  const performer = performing({ type: "move", to: { x: 1e9, y: -50, z: NaN }, durationMs: 1000 });
  expect(Math.max(...trace(performer, 1.1, "leftLeg"))).toBeGreaterThan(0.3);
  expect(performer.travel.position.toArray()).toEqual([STAGE_BOUNDS.side, 0, 0]);
});

it("holds a gesture still under reduced motion", () => {
  const performer = performing({ type: "motion", reduced: true }, { type: "play", hint: "dance", loop: true });
  run(performer, 3);
  const poses = run(performer, 6);
  expect(poses[0].leftRaise).toBeGreaterThan(0.3);
  for (const channel of BODY_CHANNELS) {
    expect(Math.max(...poses.map((pose) => Math.abs(pose[channel] - poses[0][channel]))), channel).toBeLessThan(1e-4);
  }
});
