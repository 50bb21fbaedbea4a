import { PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { createAvatar } from "@/lib/avatar/avatar";
import { characterPoster } from "@/lib/avatar/poster";
import { frameCamera } from "@/lib/avatar/stage";
import type { Sheet, Shot } from "./sheets";

declare global {
  interface Window {
    drawSheet(sheet: Sheet): Promise<void>;
  }
}

const renderer = new WebGLRenderer({ alpha: true, antialias: true });
const camera = new PerspectiveCamera();
const STEP = 1 / 60;

function photograph({ character, command, seconds = 0.9, framing = "full", turn = 0 }: Shot): string {
  if (framing === "poster") return `data:image/svg+xml,${encodeURIComponent(characterPoster(character))}`;
  const avatar = createAvatar(character, () => 0.5);
  avatar.object.rotation.y = turn;
  if (command) avatar.command(command);
  for (let time = 0; time < seconds; time += STEP) avatar.update(STEP);
  frameCamera(camera, 1, framing);
  // The avatar is not disposed of: that would free the shader program, and every shot would compile it again.
  renderer.render(new Scene().add(avatar.object), camera);
  return renderer.domElement.toDataURL();
}

window.drawSheet = async ({ columns, size, shots }) => {
  renderer.setSize(size, size);
  document.body.style.cssText = `margin:0;display:grid;grid-template-columns:repeat(${columns},${size}px);width:max-content;font:13px sans-serif;color:#888;text-align:center`;
  document.body.replaceChildren();
  for (const shot of shots) {
    const image = Object.assign(new Image(size, size), { src: photograph(shot) });
    const cell = document.createElement("div");
    cell.append(image, shot.label);
    image.style.display = "block";
    document.body.append(cell);
    await image.decode();
  }
};
