import { MathUtils, PerspectiveCamera, Scene, Vector3 } from "three";
import { type Avatar, createAvatar } from "./avatar";
import type { Character } from "./character";

export type Framing = "full" | "portrait";

export interface Stage {
  scene: Scene;
  camera: PerspectiveCamera;
  avatar: Avatar;
  resize(width: number, height: number): void;
  setFraming(framing: Framing): void;
}

/** Where the camera looks in each framing, and so what orbit controls should turn around. */
export const CAMERA_TARGET: Record<Framing, [x: number, y: number, z: number]> = {
  full: [0, 0.83, 0],
  portrait: [0, 1.05, 0],
};

/** The area around the target that stays in view at any aspect ratio. */
const VIEW = {
  full: { width: 1.7, height: 2 },
  portrait: { width: 1.42, height: 1.4 },
};

/** A long lens: a wide one would distort the big head. */
const FIELD_OF_VIEW = 24;
const ELEVATION = 0.11;

export function frameCamera(camera: PerspectiveCamera, aspect: number, framing: Framing): void {
  // An element that is not laid out yet measures 0 by 0.
  camera.aspect = aspect > 0 && Number.isFinite(aspect) ? aspect : 1;
  const height = Math.max(VIEW[framing].height, VIEW[framing].width / camera.aspect);
  const distance = height / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  const target = new Vector3(...CAMERA_TARGET[framing]);
  camera.fov = FIELD_OF_VIEW;
  camera.near = distance / 10;
  camera.far = distance * 10;
  camera.position.set(0, Math.sin(ELEVATION), Math.cos(ELEVATION)).multiplyScalar(distance).add(target);
  camera.lookAt(target);
  camera.updateProjectionMatrix();
}

/** A scene with one avatar and a camera on it. The caller owns the renderer and the loop. */
export function createStage(character: Character): Stage {
  const avatar = createAvatar(character);
  const scene = new Scene().add(avatar.object);
  const camera = new PerspectiveCamera();
  let framing: Framing = "full";
  frameCamera(camera, 1, framing);
  return {
    scene,
    camera,
    avatar,
    resize: (width, height) => frameCamera(camera, width / height, framing),
    setFraming(next) {
      framing = next;
      frameCamera(camera, camera.aspect, framing);
    },
  };
}
