/** Draws every agent of a page with one WebGL context, and hands each picture to that agent's own canvas. */
import { WebGLRenderer } from "three";
import { createStage, type Stage } from "@/lib/avatar/stage";
import type { FromWorker, ToWorker, ViewState } from "./messages";
import { createPacer } from "./pacer";

interface View {
  stage: Stage;
  target: ImageBitmapRenderingContext | null;
  state: ViewState;
  drawn: boolean;
  updatedAt: number;
}

const report = (message: FromWorker) => postMessage(message);
const views = new Map<number, View>();
const surface = new OffscreenCanvas(1, 1);
const restAfter = createPacer();
let renderer: WebGLRenderer | undefined;
let looping = false;

function draw(gl: WebGLRenderer, id: number, view: View, now: number): void {
  const { stage, state } = view;
  if (surface.width !== state.width || surface.height !== state.height) gl.setSize(state.width, state.height, false);
  stage.avatar.update((now - view.updatedAt) / 1000);
  view.updatedAt = now;
  gl.render(stage.scene, stage.camera);
  if (gl.getContext().isContextLost()) return;
  view.target?.transferFromImageBitmap(surface.transferToImageBitmap());
  if (!view.drawn) report({ type: "drawn", id });
  view.drawn = true;
}

function frame(): void {
  const running = [...views].filter(([, { state }]) => state.running && state.width > 0 && state.height > 0);
  looping = false;
  if (!renderer || renderer.getContext().isContextLost() || running.length === 0) return;
  const start = performance.now();
  for (const [id, view] of running) draw(renderer, id, view, start);
  looping = true;
  requestAnimationFrame(() => {
    const rest = restAfter(performance.now() - start);
    if (rest === 0) frame();
    else setTimeout(frame, rest);
  });
}

function wake(): void {
  if (looping) return;
  looping = true;
  setTimeout(frame);
}

function apply(view: View, state: ViewState): void {
  if (JSON.stringify(state.character) !== JSON.stringify(view.state.character))
    view.stage.avatar.setCharacter(state.character);
  view.stage.resize(state.width, state.height);
  view.stage.setFraming(state.framing);
  view.state = state;
  wake();
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "open") {
    const { canvas, state } = data;
    const target = canvas.getContext("bitmaprenderer");
    views.set(data.id, {
      stage: createStage(state.character),
      target,
      state,
      drawn: false,
      updatedAt: performance.now(),
    });
  }
  const view = views.get(data.id);
  if (!view) return;
  if (data.type === "command") view.stage.avatar.command(data.command);
  else if (data.type !== "close") apply(view, data.state);
  else {
    view.stage.avatar.dispose();
    views.delete(data.id);
  }
});

// three.js asks for a lost context back, and uploads everything again once it comes.
surface.addEventListener("webglcontextrestored", wake);
surface.addEventListener("webglcontextlost", () => {
  for (const view of views.values()) view.drawn = false;
  report({ type: "lost" });
});

try {
  renderer = new WebGLRenderer({ canvas: surface, alpha: true, antialias: true, powerPreference: "low-power" });
} catch {
  report({ type: "failed", reason: "this browser offers no WebGL 2." });
}
