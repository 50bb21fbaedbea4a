import { Color, Mesh, PlaneGeometry, ShaderMaterial } from "three";

const VERTEX = /* glsl */ `
varying vec2 vFloor;
void main() {
  vFloor = position.xz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
}`;

const FRAGMENT = /* glsl */ `
uniform vec3 tint;
uniform float contact;
varying vec2 vFloor;
void main() {
  float pool = 1. - smoothstep(0., .6, length(vFloor));
  float feet = (1. - smoothstep(.04, .21, length(vec2(abs(vFloor.x) - .11, vFloor.y * .8 - .02)))) * contact;
  gl_FragColor = linearToOutputTexel(vec4(tint * (1. - .85 * feet), pool * pool * (.3 + .2 * contact) + .36 * feet));
}`;

/** A soft pool under the feet. It is tinted, so it reads as shadow on a light page and as spilt light on a dark one. */
export function createContactShadow() {
  const uniforms = { tint: { value: new Color() }, contact: { value: 1 } };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  return { uniforms, mesh: new Mesh(new PlaneGeometry(1.2, 1.2).rotateX(-Math.PI / 2), material) };
}
