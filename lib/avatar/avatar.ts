import { Mesh, MeshBasicMaterial, type Object3D, SphereGeometry } from "three";
import type { Character } from "./character";
import type { AvatarCommand } from "./vocabulary";

export interface Avatar {
  object: Object3D;
  update(deltaSeconds: number): void;
  command(command: AvatarCommand): void;
  setCharacter(character: Character): void;
  dispose(): void;
}

export function createAvatar(character: Character): Avatar {
  const object = new Mesh(
    new SphereGeometry(0.5).translate(0, 0.7, 0),
    new MeshBasicMaterial({ color: character.color }),
  );
  let hop = 0;
  return {
    object,
    update(deltaSeconds) {
      hop = Math.max(0, hop - deltaSeconds);
      object.position.y = Math.sin(hop * Math.PI) * 0.2;
    },
    command(command) {
      if (command.type === "play") hop = 1;
    },
    setCharacter: ({ color }) => object.material.color.set(color),
    dispose() {
      object.geometry.dispose();
      object.material.dispose();
    },
  };
}
