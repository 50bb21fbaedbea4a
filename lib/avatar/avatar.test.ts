import fc from "fast-check";
import { PerspectiveCamera } from "three";
import { describe, expect, it, vi } from "vitest";
import { partsOf } from "./body/body";
import { MAX_OCCLUDERS } from "./body/vinyl";
import { ACCESSORIES, DEFAULT_CHARACTER, SPECIES } from "./character";
import { frameCamera } from "./stage";
import { bodyMesh, bonePosition, run, steadyAvatar, surface } from "./testing/rehearse";
import { EXPRESSIONS, HINTS } from "./vocabulary";

const JOINTS = ["head", "leftHand", "rightHand", "leftFoot", "rightFoot", "topknot", "leftEar"];
const gestures = HINTS.filter((hint) => hint !== "idle");
const joints = (avatar) => JOINTS.map((name) => bonePosition(avatar, name));
const gap = (some, others) => Math.max(...some.map((point, index) => point.distanceTo(others[index])));

/** How far from the middle of the picture the points reach: 1 is its edge. */
function extent(points, aspect) {
  const camera = new PerspectiveCamera();
  frameCamera(camera, aspect, "full");
  camera.updateMatrixWorld();
  return Math.max(
    ...points.map((point) => point.project(camera)).map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))),
  );
}

describe("gestures", () => {
  it.each(gestures)("%s moves the body without a jump, then ends", (hint) => {
    const [actor, bystander] = [steadyAvatar(), steadyAvatar()];
    actor.command({ type: "play", hint });
    const acted = run(actor, 6, () => joints(actor));
    const idled = run(bystander, 6, () => joints(bystander));
    const gaps = acted.map((frame, index) => gap(frame, idled[index]));
    expect(Math.max(...gaps)).toBeGreaterThan(0.06);
    expect(gaps.at(-1)).toBeLessThan(0.002);
    expect(Math.max(...acted.slice(1).map((frame, index) => gap(frame, acted[index])))).toBeLessThan(0.09);
  });

  it("stay continuous when they interrupt each other", () => {
    const avatar = steadyAvatar();
    const frames = [...gestures, ...gestures.toReversed()].flatMap((hint) => {
      avatar.command({ type: "play", hint, fadeMs: 0 });
      return run(avatar, 0.45, () => joints(avatar));
    });
    expect(Math.max(...frames.slice(1).map((frame, index) => gap(frame, frames[index])))).toBeLessThan(0.12);
  });

  it.each(SPECIES)("keep the %s in the picture, wide or narrow", (species) => {
    for (const hint of gestures) {
      const avatar = steadyAvatar({ ...DEFAULT_CHARACTER, species });
      avatar.command({ type: "play", hint });
      const reach = Array.from({ length: 12 }, () => {
        run(avatar, 0.12);
        return Math.max(extent(surface(avatar), 2), extent(surface(avatar), 0.5));
      });
      expect(Math.max(...reach), hint).toBeLessThan(1);
    }
  });
});

describe("the body", () => {
  it("has its arms down before the first update", () => {
    const avatar = steadyAvatar();
    expect(bonePosition(avatar, "leftHand").y).toBeLessThan(bonePosition(avatar, "leftUpperArm").y - 0.15);
  });

  it.each(SPECIES)("of the %s can wear every accessory", (species) => {
    for (const accessory of ACCESSORIES) {
      const character = { ...DEFAULT_CHARACTER, species, accessory };
      const { attributes, index } = bodyMesh(steadyAvatar(character)).geometry;
      expect(Object.values(attributes).every(({ array }) => array.every(Number.isFinite))).toBe(true);
      expect(index.count / 3).toBeLessThan(30_000);
      expect(partsOf(character).flatMap((part) => part.occluders ?? []).length).toBeLessThanOrEqual(MAX_OCCLUDERS);
    }
  });

  it("keeps its geometry for a new colour, and frees it for a new species", () => {
    const avatar = steadyAvatar();
    const { geometry, material } = bodyMesh(avatar);
    const freed = vi.fn();
    geometry.addEventListener("dispose", freed);
    avatar.setCharacter({ ...DEFAULT_CHARACTER, color: "#102030" });
    expect(material.uniforms.tones.value[0].getHexString()).toBe("102030");
    expect(freed).not.toHaveBeenCalled();
    avatar.setCharacter({ ...DEFAULT_CHARACTER, species: "cat" });
    expect(freed).toHaveBeenCalledOnce();
  });

  it("carries on with a gesture through a change of species", () => {
    const avatar = steadyAvatar();
    avatar.command({ type: "play", hint: "wave" });
    run(avatar, 0.8);
    const hand = bonePosition(avatar, "rightHand");
    avatar.setCharacter({ ...DEFAULT_CHARACTER, species: "bear" });
    expect(bonePosition(avatar, "rightHand").distanceTo(hand)).toBeLessThan(1e-6);
  });
});

it("stays whole and in view whatever numbers it is sent", () => {
  const number = fc.oneof(
    fc.double(),
    fc.double({ min: -2, max: 2 }),
    fc.constantFrom(NaN, Infinity, -Infinity, 0, 1e308),
  );
  const point = fc.record({ x: number, y: number, z: number });
  const of = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
  const command = fc.oneof(
    of("play", {
      hint: fc.constantFrom(...HINTS, "constructor"),
      durationMs: number,
      fadeMs: number,
      loop: fc.boolean(),
    }),
    of("expression", { preset: fc.constantFrom(...EXPRESSIONS, "__proto__"), intensity: number }),
    of("look", { target: point }),
    of("pointer", { x: number, y: number }),
    of("move", { to: point, durationMs: number }),
    of("state", { state: fc.constantFrom("idle", "listening", "thinking") }),
    of("speak", { text: fc.string({ unit: "binary" }), durationMs: number }),
    of("sentiment", { value: number }),
    of("motion", { reduced: fc.boolean() }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(command, number), { maxLength: 40, size: "max" }), (script) => {
      const avatar = steadyAvatar();
      const { bones, face } = bodyMesh(avatar).material.uniforms;
      for (const [next, delta] of script) {
        avatar.command(next);
        avatar.update(delta);
        avatar.update(0.1);
        expect([...bones.value.flatMap((bone) => bone.elements), ...face.value].every(Number.isFinite)).toBe(true);
        expect(extent([bonePosition(avatar, "head"), bonePosition(avatar, "leftFoot")], 0.5)).toBeLessThan(0.95);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});
