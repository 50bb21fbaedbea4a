import { type AvatarCommand, HINTS, resolveHint } from "@/lib/avatar/vocabulary";
import type { Viewer } from "@/lib/runtime/host";

const ANIMATIONS = [...HINTS, "yes", "no", "cheer"];

/** Lets skills direct the built-in character, whose animations are its hints. */
export function createAvatarViewer(onAvatar: (command: AvatarCommand) => void): Viewer {
  return {
    animations: () => ANIMATIONS,
    command(command) {
      if (command.type !== "play" && command.type !== "stop") return onAvatar(command);
      const { name, ...rest } = command;
      const hint = name === undefined ? undefined : resolveHint(name);
      if (hint) onAvatar({ ...rest, hint });
      else if (name === undefined) onAvatar({ type: "stop" });
    },
  };
}
