import * as THREE from "three";
import type { Character } from "@/lib/avatar/character";
import { createStage } from "@/lib/avatar/stage";
import type { OpenView } from "./open-view";
import { createPainter } from "./painter";

type FrameCallback = (deltaSeconds: number) => void;

export type PageStage = ReturnType<typeof createPageStage>;

const ONLY_VIEW = 0;

/** A stage on the page's own thread, where a trusted skill can reach into the scene. It can be opened once. */
export function createPageStage(character: Character) {
  const stage = createStage(character);
  const borrowers = new Set<Set<FrameCallback>>();

  function beforeDraw(deltaSeconds: number): void {
    for (const callbacks of borrowers) {
      for (const callback of [...callbacks]) {
        try {
          callback(deltaSeconds);
        } catch (error) {
          callbacks.delete(callback);
          console.error("A skill's onFrame callback threw, and will not be called again.", error);
        }
      }
    }
  }

  const openView: OpenView = (canvas, state, onStatus) => {
    const painter = createPainter(onStatus);
    stage.avatar.setCharacter(state.character);
    painter.open(ONLY_VIEW, { stage, canvas: canvas.transferControlToOffscreen(), state, beforeDraw });
    return {
      update: (next) => painter.update(ONLY_VIEW, next),
      command: (command) => stage.avatar.command(command),
      close() {
        painter.close(ONLY_VIEW);
        painter.dispose();
      },
    };
  };

  /** What one skill gets on `ctx.viewer`. `release` stops its callbacks, and takes out what it put in the scene. */
  function lend() {
    const callbacks = new Set<FrameCallback>();
    const added = new Set<THREE.Object3D>();
    borrowers.add(callbacks);

    const adder =
      (method: "add" | "attach") =>
      (...objects: THREE.Object3D[]) => {
        for (const object of borrowers.has(callbacks) ? objects : []) {
          stage.scene[method](object);
          added.add(object);
        }
        return scene;
      };
    const scene: THREE.Scene = new Proxy(stage.scene, {
      get: (target, key) => (key === "add" || key === "attach" ? adder(key) : Reflect.get(target, key)),
    });

    function onFrame(callback: FrameCallback): () => void {
      callbacks.add(callback);
      return () => void callbacks.delete(callback);
    }

    return {
      viewer: { scene, THREE, onFrame },
      release(): void {
        borrowers.delete(callbacks);
        for (const object of added) object.removeFromParent();
      },
    };
  }

  return { openView, lend };
}
