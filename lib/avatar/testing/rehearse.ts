import { Mesh, Vector3 } from "three";
import { createAvatar } from "../avatar";
import { DEFAULT_CHARACTER } from "../character";
import { Performer } from "../motion/performer";

export const FRAME = 1 / 60;

export const steadyAvatar = (character = DEFAULT_CHARACTER) => createAvatar(character, () => 0.5);

export function performing(...commands) {
  const performer = new Performer(() => 0.5);
  for (const command of commands) performer.command(command);
  return performer;
}

/** Runs an avatar or a performer, and returns what `observe` saw on each frame. */
export function run(actor, seconds, observe = () => ({ ...actor.pose })) {
  return Array.from({ length: Math.round(seconds / FRAME) }, () => {
    actor.update(FRAME);
    return observe();
  });
}

export const bonePosition = (avatar, name) => avatar.object.getObjectByName(name).getWorldPosition(new Vector3());

export const bodyMesh = (avatar) => avatar.object.getObjectByProperty("type", Mesh.name);

/** Every seventh vertex, skinned as the vertex shader does it, in world space. */
export function surface(avatar) {
  const mesh = bodyMesh(avatar);
  mesh.updateWorldMatrix(true, false);
  const { position, skin } = mesh.geometry.attributes;
  const bones = mesh.material.uniforms.bones.value;
  return Array.from({ length: Math.floor(position.count / 7) }, (_, step) => {
    const index = step * 7;
    const on = (bone) => new Vector3().fromBufferAttribute(position, index).applyMatrix4(bones[bone]);
    return on(skin.getX(index))
      .lerp(on(skin.getY(index)), skin.getZ(index))
      .applyMatrix4(mesh.matrixWorld);
  });
}
