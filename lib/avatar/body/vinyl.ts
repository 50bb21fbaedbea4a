import { Color, Matrix4, ShaderMaterial, Vector4 } from "three";
import { TONES } from "../tones";
import { FACE_SHADER } from "./face-shader";
import { BONE_NAMES } from "./skeleton";

export const MAX_OCCLUDERS = 14;

// Lights are fixed to the camera, so the character is lit as well from any side, whatever scene it is put in.
const SHARED = /* glsl */ `
uniform vec3 tones[${TONES.length}];
varying vec3 vView, vBase, vPatch;
varying vec4 vSurface;
centroid varying vec3 vNormal;
centroid varying vec2 vLight;
const vec3 KEY = vec3(-.46, .6, .654);`;

const VERTEX = /* glsl */ `${SHARED}
uniform mat4 bones[${BONE_NAMES.length}];
uniform vec4 occluders[${MAX_OCCLUDERS}];
uniform float faceHeight;
attribute vec3 skin, paint;

void main() {
  mat4 bone = bones[int(skin.x)] * (1. - skin.z) + bones[int(skin.y)] * skin.z;
  vec4 posed = bone * vec4(position, 1.);
  vec3 n = normalize(mat3(bone) * normal);
  vec3 key = normalize(KEY * mat3(modelViewMatrix));
  vLight = vec2(.8 + .2 * smoothstep(0., .12, posed.y), 1.);
  for (int i = 0; i < ${MAX_OCCLUDERS}; i++) {
    vec3 to = occluders[i].xyz - posed.xyz;
    float radius = occluders[i].w, range = max(length(to), .001), ahead = dot(to, key);
    float facing = dot(n, to) / range;
    vLight.x *= 1. - .8 * clamp(facing * .8 + .2, 0., 1.) * min(1., radius * radius / (range * range));
    float miss = (length(to - key * ahead) - radius) / (.03 + .45 * max(ahead, 0.));
    vLight.y *= 1. - smoothstep(-.7, .9, -miss) * smoothstep(0., .6 * radius + .001, ahead) * smoothstep(-.7, -.1, facing) * min(1., radius * 9.);
  }
  vec4 view = modelViewMatrix * posed;
  vNormal = normalMatrix * n;
  vView = -view.xyz;
  vBase = tones[int(paint.x)];
  vPatch = tones[int(paint.y)];
  vSurface = vec4(position.x, position.y - faceHeight, paint.z, float(int(paint.x) == ${TONES.indexOf("visor")}));
  gl_Position = projectionMatrix * view;
}`;

const FRAGMENT = /* glsl */ `${SHARED}
${FACE_SHADER}

void main() {
  vec3 n = normalize(vNormal), view = normalize(vView), mirror = reflect(-view, n);
  float edge = 1. - clamp(dot(n, view), 0., 1.);
  float patchEdge = fwidth(vSurface.z) * .7 + 1e-5;
  pixel = length(fwidth(vSurface.xy)) * .5 + 1e-5;
  vec3 color;
  if (vSurface.w > .5) {
    float window = smoothstep(.66, .8, dot(mirror, normalize(vec3(-.5, .8, .3))));
    color = drawFace(vSurface.xy) + vec3(.75, .8, 1.) * (window * .075 + edge * edge * edge * .16);
  } else {
    vec3 base = mix(vBase, vPatch, smoothstep(-patchEdge, patchEdge, -vSurface.z));
    vec3 hue = base / max(max(base.r, base.g), max(base.b, .001));
    // Shadows deepen in hue instead of greying, as light does inside soft plastic.
    vec3 deep = mix(vec3(.5, .45, .6), hue * hue * vec3(.64, .54, .6), .55);
    float key = smoothstep(-.3, 1., dot(n, KEY)) * (.42 + .58 * vLight.y);
    float bounce = smoothstep(0., 1., dot(n, vec3(.55, -.6, .4)));
    color = base * mix(deep, vec3(1.08, 1.05, 1.), key + .2 * bounce) * mix(deep * .75, vec3(1.), vLight.x);
    float rim = pow(edge, 2.6) * smoothstep(-.15, .75, dot(n.xy, vec2(.85, .5)));
    color += mix(hue, vec3(.85, .92, 1.), .55) * rim * .5 * vLight.x;
    float shine = max(dot(mirror, KEY), 0.);
    color += (pow(shine, 5.) * .07 + smoothstep(.88, .99, shine) * .17) * vLight.y * vLight.x;
  }
  gl_FragColor = linearToOutputTexel(vec4(color, 1.));
}`;

/** The one material of the whole character: skinning, soft vinyl with its own studio light, and the face. */
export function createVinyl() {
  const uniforms = {
    tones: { value: TONES.map(() => new Color()) },
    bones: { value: BONE_NAMES.map(() => new Matrix4()) },
    occluders: { value: Array.from({ length: MAX_OCCLUDERS }, () => new Vector4()) },
    faceHeight: { value: 0 },
    face: { value: new Float32Array(12) },
    eyeSize: { value: [0, 0, 0] },
    eyeLook: { value: [0, 0, 0] },
    muzzle: { value: [0, 0, 0] },
  };
  return { uniforms, material: new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }) };
}
