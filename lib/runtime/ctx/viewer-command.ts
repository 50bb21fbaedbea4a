import { findAnimation } from "../find-animation";
import { EXPRESSIONS, LOOK_TARGETS, type Point, type ViewerCommand } from "../host";
import type { Notice } from "../protocol";
import { isRecord } from "../tool-result";

export type ViewerMethod = Extract<Notice, `viewer.${string}`>;

const finite = (value: unknown) => (typeof value === "number" && Number.isFinite(value) ? value : undefined);

function oneOf<Name extends string>(names: readonly Name[], value: unknown, what: string): Name {
  const name = names.find((candidate) => candidate === value);
  if (!name) throw new Error(`${JSON.stringify(value)} is not ${what}. Use ${names.join(", ")}.`);
  return name;
}

function toPoint(value: unknown): Point {
  if (!isRecord(value)) throw new Error("A position must be { x, y, z }.");
  return { x: finite(value.x) ?? 0, y: finite(value.y) ?? 0, z: finite(value.z) ?? 0 };
}

/** What a call on `ctx.viewer` asks of the viewer. Undefined when it names an animation that does not exist. */
export function toViewerCommand(
  method: ViewerMethod,
  [subject, detail]: unknown[],
  animations: readonly string[],
): ViewerCommand | undefined {
  const options = isRecord(detail) ? detail : {};
  if (method === "viewer.setExpression") {
    const intensity = Math.min(1, Math.max(0, finite(detail) ?? 1));
    return { type: "expression", preset: oneOf(EXPRESSIONS, subject, "an expression"), intensity };
  }
  if (method === "viewer.lookAt") {
    return { type: "look", target: isRecord(subject) ? toPoint(subject) : oneOf(LOOK_TARGETS, subject, "a target") };
  }
  if (method === "viewer.moveTo") return { type: "move", to: toPoint(subject), durationMs: finite(options.duration) };
  if (method === "viewer.stop" && (subject === undefined || subject === null)) return { type: "stop" };

  const name = findAnimation(animations, subject);
  if (name === undefined) return undefined;
  if (method === "viewer.stop") return { type: "stop", name };
  const blend = finite(options.blend);
  return {
    type: "play",
    name,
    durationMs: finite(options.duration_ms),
    loop: typeof options.loop === "boolean" ? options.loop : undefined,
    fadeMs: finite(options.fade_ms) ?? (blend === undefined ? undefined : finite(blend * 1000)),
  };
}
