import type { Object3D } from "three";
import { createBody } from "./body/body";
import type { Character } from "./character";
import { bounded } from "./motion/bounded";
import { Performer } from "./motion/performer";
import type { AvatarCommand } from "./vocabulary";

export interface Avatar {
  /** The character with its own light and shadow. Its transform is the caller's to set. */
  object: Object3D;
  update(deltaSeconds: number): void;
  command(command: AvatarCommand): void;
  /** Changes the look without interrupting what the character is doing. */
  setCharacter(character: Character): void;
  dispose(): void;
}

/** Longer gaps are a paused tab, not a slow frame. */
const MAX_STEP_SECONDS = 0.5;

/** The built-in character. `random` times its blinks and glances: pass a seeded one for repeatable frames. */
export function createAvatar(character: Character, random: () => number = Math.random): Avatar {
  const performer = new Performer(random);
  const body = createBody(character);

  function update(deltaSeconds: number): void {
    const seconds = bounded(deltaSeconds, 0, MAX_STEP_SECONDS);
    performer.update(seconds);
    body.strike(performer.pose, performer.travel.position, seconds, performer.reduced);
  }

  // The first frame may be drawn before the first update, and must not show a T-pose.
  update(0);
  return {
    object: body.object,
    update,
    command: (command) => performer.command(command),
    setCharacter(next) {
      body.setCharacter(next);
      update(0);
    },
    dispose: body.dispose,
  };
}
