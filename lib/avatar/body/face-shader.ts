import { MathUtils } from "three";
import type { Eyes } from "../character";
import type { Pose } from "../motion/pose";
import { TONES } from "../tones";

/** The left eye, from the middle of the face. */
export const EYE_POSITION = [0.148, 0.028] as const;

/** For the shader: half-width, half-height, resting lid, then how much pupil, star and LED grid there is. */
export const EYE_STYLES: Record<Eyes, { size: [number, number, number]; look: [number, number, number] }> = {
  oval: { size: [0.063, 0.09, 0], look: [0, 0, 0] },
  round: { size: [0.083, 0.086, 0], look: [1, 0, 0] },
  sparkle: { size: [0.077, 0.092, 0], look: [1, 1, 0] },
  sleepy: { size: [0.076, 0.078, 0.42], look: [0, 0, 0] },
  pixel: { size: [0.066, 0.086, 0], look: [0, 0, 1] },
};

/** The `face` uniform. Layers of a pose add up, so each value is held to the range that draws well. */
export function faceValues(pose: Pose): number[] {
  const unit = (value: number) => MathUtils.clamp(value, 0, 1);
  const signed = (value: number) => MathUtils.clamp(value, -1, 1);
  // A half-closed smiling eye looks drowsy, so the change of shape is quick.
  const joy = MathUtils.smoothstep(pose.joy, 0.45, 0.85);
  return [
    ...[signed(pose.gazeX), signed(pose.gazeY), unit(pose.blink), joy],
    ...[unit(pose.wide), unit(pose.lids), signed(pose.worry), unit(pose.quirk)],
    ...[signed(pose.smile + 0.55), unit(pose.mouthOpen), signed(pose.mouthRound), unit(pose.blush)],
  ];
}

/** Draws the face from distance fields, so that it is sharp at any size and every expression morphs into every other. */
export const FACE_SHADER = /* glsl */ `
uniform vec4 face[3];
uniform vec3 eyeSize, eyeLook, muzzle;
float pixel;

float fill(float d) { return 1. - smoothstep(-pixel, pixel, d); }
float halo(float d) { return exp(-max(d, 0.) * 42.); }
float pill(vec2 p, vec2 size, float radius) {
  vec2 q = abs(p) - size + radius;
  return length(max(q, 0.)) + min(max(q.x, q.y), 0.) - radius;
}
float line(vec2 p, float reach, float radius) { return pill(p, vec2(reach, radius), radius); }
float cut(float a, float b) {
  float h = max(.022 - abs(a - b), 0.);
  return max(a, b) + h * h / .088;
}

vec3 drawFace(vec2 p) {
  vec2 gaze = face[0].xy;
  float blink = face[0].z, joy = face[0].w, wide = face[1].x, worry = face[1].z, quirk = face[1].w;
  float smile = face[2].x, open = face[2].y, pucker = face[2].z, blush = face[2].w;
  vec3 glass = tones[${TONES.indexOf("visor")}], glow = tones[${TONES.indexOf("glow")}], pink = tones[${TONES.indexOf("blush")}];
  vec3 color = glass * (1.1 - p.y * 1.5);
  p -= gaze * vec2(.03, .022);
  float side = p.x < 0. ? -1. : 1.;

  float cheek = line(vec2(abs(p.x) - .212, p.y + .098), .034 + .008 * blush, .016 + .003 * blush);
  color = mix(color, pink, (smoothstep(-.005, .006, -cheek) * .85 + .12 * halo(cheek)) * (.5 + .5 * blush) * (1. - muzzle.z));

  vec2 e = p - vec2(side * ${EYE_POSITION[0]}, ${EYE_POSITION[1]}) - gaze * .012;
  vec2 cell = (floor(e / .026 + .5)) * .026;
  float shut = max(blink, joy);
  vec2 q = mix(e, cell, eyeLook.z * (1. - shut));
  vec2 full = eyeSize.xy * (1. + wide * vec2(.16, .1)) * (1. + quirk * side * vec2(.06, .12));
  vec2 size = mix(full, vec2(.074, .0175 + .004 * eyeLook.z), shut);
  float arch = mix(-4.5 * blink, 10., joy);
  q.y += arch * (q.x * q.x - .002) + .016 * blink * (1. - joy);
  float slope = 2. * arch * q.x;
  q.y /= sqrt(1. + slope * slope * .7);
  float eye = mix(pill(q, size, min(size.x, size.y)), (length(q / size) - 1.) * min(size.x, size.y), .55 * (1. - shut));
  float lid = max(max(eyeSize.z * (1. - wide), face[1].y + .2 * abs(worry)), quirk * -side * .36);
  lid = max(lid, .3 * abs(worry));
  float tilt = q.x * side * worry * .55;
  eye = cut(eye, q.y + tilt - full.y * (1.25 - 2.3 * lid) - shut * .1);
  float lit = mix(fill(eye), fill(eye - .001) * fill(pill(e - cell, vec2(.0112 + .004 * shut), .005)), eyeLook.z);

  vec3 iris = mix(glow, vec3(1.), smoothstep(-.06, .09, e.y) * .7);
  vec2 center = e - gaze * vec2(.02, .018) + vec2(side * .007, 0.);
  float pupil = fill(length(center / full) * full.x - full.x * (.68 + .1 * eyeLook.y - .2 * wide)) * eyeLook.x;
  vec3 inner = mix(glass, glow * glow * .8, smoothstep(0., .09, -center.y) * (.35 + .65 * eyeLook.y));
  vec2 g = abs(center - vec2(-.017, .021));
  float starry = (pow(g.x, .6) + pow(g.y, .6) - .145) * .2;
  float glint = fill(min(mix(length(g) - .019, starry, eyeLook.y), length(center - vec2(.023, -.024)) - .009));
  iris = mix(iris, mix(inner, vec3(1.), glint), pupil * smoothstep(.3, .7, 1. - shut));

  float raised = max(max(wide * 1.4 - .5, max(worry, -5. * worry)), quirk);
  vec2 b = e - vec2(0., full.y + .032 - .02 * abs(worry) - .09 * face[1].y + min(0., quirk * side) * .04);
  b.y += b.x * side * worry * .45 + b.x * b.x * 5. * max(wide, quirk * side);
  float brow = fill(line(b, .042, .0085)) * smoothstep(.25, .7, raised);

  vec2 m = p - vec2(quirk * .02, -.1 - .008 * muzzle.y);
  float width = (.052 + .012 * max(smile, 0.) + .012 * open) * (1. - .42 * pucker);
  float height = .0088 + .04 * open;
  float lip = muzzle.x * smoothstep(-.2, .4, smile) * (1. - smoothstep(0., .3, open)) * (1. - max(pucker, 0.));
  float lobe = abs(m.x) - .024;
  float steep = 1. + lip * 500. * lobe * lobe;
  m.y -= mix(smile * (9. - 7. * open) * (m.x * m.x - .001), 22. * lobe * lobe - .006, lip) - .022 * open + quirk * m.x * .25;
  m.y /= steep;
  float corner = min(width, height);
  float mouth = pill(m, vec2(width, height), m.y * smile > 0. ? mix(corner, .011, min(1., abs(smile) * 1.3) * open * (1. - max(pucker, 0.))) : corner);
  float tongue = fill(max(mouth + .007, length(m + vec2(0., height * 1.25)) - height * 1.05)) * smoothstep(.25, .5, open);

  vec2 n = p - vec2(0., -.062);
  float nose = fill(length(n * vec2(1. - n.y * 20., 1.45)) - .023 * muzzle.y) * step(.1, muzzle.y) * step(length(n), .04);
  vec2 w = vec2(abs(p.x) - .262, p.y + .078);
  w.y = abs(w.y) - .017 - w.x * .2;
  float whiskers = fill(line(w, .034, .0045)) * muzzle.z;

  color += glow * (.13 * halo(mix(eye, length(e) - .03, eyeLook.z)) + .07 * halo(mouth));
  vec3 ink = mix(glow, vec3(1.), .2);
  color = mix(color, ink, max(max(brow, fill(mouth)), whiskers * .75));
  color = mix(color, pink, max(tongue, nose));
  return mix(color, iris, lit);
}`;
