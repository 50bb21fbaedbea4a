import { BufferGeometry, Group, Matrix4, Mesh, Object3D, Vector3 } from "three";
import type { Character } from "../character";
import type { Pose } from "../motion/pose";
import { applyPose, type Humanoid } from "../rig";
import { TONES, tonesOf } from "../tones";
import { WARDROBE } from "./accessories";
import { clearOfHead } from "./clear-of-head";
import { createContactShadow } from "./contact-shadow";
import { EYE_STYLES, faceValues } from "./face-shader";
import { figureParts } from "./figure";
import { Flourishes } from "./flourishes";
import { faceHeightOf, headParts } from "./head";
import { mould } from "./mould";
import type { Part } from "./part";
import { BONE_NAMES, createSkeleton, HEIGHT, HIPS_HEIGHT } from "./skeleton";
import { DESIGNS } from "./species";
import { createVinyl } from "./vinyl";

/** Something that can show a pose. */
export interface Body {
  object: Object3D;
  strike(pose: Pose, position: Vector3, seconds: number, reduced: boolean): void;
  setCharacter(character: Character): void;
  dispose(): void;
}

export function partsOf({ species, accessory }: Character): Part[] {
  const { head, figure, features } = DESIGNS[species];
  return [...headParts(head), ...figureParts(figure), ...features(head), ...WARDROBE[accessory](head)];
}

/** The built-in toy: one skinned mesh and its shadow. */
export function createBody(initial: Character): Body {
  const { material, uniforms } = createVinyl();
  const shadow = createContactShadow();
  const mesh = new Mesh(new BufferGeometry(), material);
  // Its bounds are those of the T-pose, which the posed body leaves.
  mesh.frustumCulled = false;
  const root = new Object3D();
  const walker = new Group().add(mesh, shadow.mesh, root);
  const skeleton = createSkeleton(root);
  const humanoid: Humanoid = { bone: (name) => skeleton[name].node, height: HEIGHT, hipsHeight: HIPS_HEIGHT };
  const flourishes = new Flourishes(skeleton);
  const scratch = { matrix: new Matrix4(), point: new Vector3() };
  let worn: Character | undefined;
  let occluders: { bone: number; center: Vector3; radius: number }[] = [];
  let earSwing = 0;

  function reshape(character: Character): void {
    const { head, ear, muzzle } = DESIGNS[character.species];
    const parts = partsOf(character);
    mesh.geometry.dispose();
    mesh.geometry = mould(parts);
    occluders = parts.flatMap(({ bone, occluders = [] }) =>
      occluders.map(([x, y, z, radius]) => ({ bone: BONE_NAMES.indexOf(bone), center: new Vector3(x, y, z), radius })),
    );
    for (const [{ node, rest }, sign] of [
      [skeleton.leftEar, 1],
      [skeleton.rightEar, -1],
    ] as const) {
      rest.set(...ear.pivot).setX(sign * rest.x);
      node.position.subVectors(rest, skeleton.head.rest);
    }
    earSwing = ear.swing;
    uniforms.faceHeight.value = faceHeightOf(head);
    uniforms.muzzle.value = muzzle;
  }

  function setCharacter(character: Character): void {
    // Dragging a colour picker changes only uniforms.
    if (character.species !== worn?.species || character.accessory !== worn.accessory) reshape(character);
    worn = { ...character };
    const tones = tonesOf(character);
    for (const [index, tone] of TONES.entries()) uniforms.tones.value[index]?.set(tones[tone]);
    uniforms.eyeSize.value = EYE_STYLES[character.eyes].size;
    uniforms.eyeLook.value = EYE_STYLES[character.eyes].look;
    shadow.uniforms.tint.value.set(tones.shade).multiplyScalar(0.45);
  }

  /** Skins in the mesh's own space, so that the result holds wherever the caller puts the object. */
  function skin(): void {
    for (const [index, name] of BONE_NAMES.entries()) {
      const { node, rest } = skeleton[name];
      const matrix = uniforms.bones.value[index]?.makeTranslation(-rest.x, -rest.y, -rest.z);
      for (let link: Object3D | null = node; link && link !== walker; link = link.parent) {
        matrix?.premultiply(scratch.matrix.compose(link.position, link.quaternion, link.scale));
      }
    }
    for (const [index, ball] of uniforms.occluders.value.entries()) {
      const occluder = occluders[index];
      const matrix = occluder && uniforms.bones.value[occluder.bone];
      if (matrix) ball.set(...scratch.point.copy(occluder.center).applyMatrix4(matrix).toArray(), occluder.radius);
      else ball.set(0, 0, 0, 0);
    }
  }

  setCharacter(initial);
  return {
    object: new Group().add(walker),
    setCharacter,
    strike(pose, position, seconds, reduced) {
      walker.position.copy(position);
      root.scale.set(1 + pose.squash * 0.6, 1 - pose.squash, 1 + pose.squash * 0.6);
      applyPose(clearOfHead(pose), humanoid);
      flourishes.update(pose, seconds, earSwing, reduced);
      skin();
      uniforms.face.value.set(faceValues(pose));
      shadow.mesh.position.x = pose.sway * HEIGHT;
      shadow.mesh.rotation.y = pose.turn;
      shadow.uniforms.contact.value = Math.exp(-25 * Math.max(0, pose.lift));
    },
    dispose() {
      for (const owned of [mesh.geometry, material, shadow.mesh.geometry, shadow.mesh.material]) owned.dispose();
    },
  };
}
