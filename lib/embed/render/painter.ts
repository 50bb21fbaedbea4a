import { WebGLRenderer } from "three";
import type { Stage } from "@/lib/avatar/stage";
import type { FromWorker, ViewState } from "./messages";
import { createPacer } from "./pacer";

export interface Subject {
  stage: Stage;
  canvas: OffscreenCanvas;
  state: ViewState;
  /** Runs after the character has moved, and before the frame is drawn. */
  beforeDraw?(deltaSeconds: number): void;
}

interface View extends Subject {
  target: ImageBitmapRenderingContext | null;
  drawn: boolean;
  updatedAt: number;
}

/** Draws any number of stages with one WebGL context, and hands each picture to that stage's own canvas. */
export function createPainter(report: (status: FromWorker) => void) {
  const views = new Map<number, View>();
  const surface = new OffscreenCanvas(1, 1);
  const restAfter = createPacer();
  let renderer: WebGLRenderer | undefined;
  let looping = false;

  function draw(gl: WebGLRenderer, id: number, view: View, now: number): void {
    const { stage, state } = view;
    if (surface.width !== state.width || surface.height !== state.height) gl.setSize(state.width, state.height, false);
    const deltaSeconds = (now - view.updatedAt) / 1000;
    view.updatedAt = now;
    stage.avatar.update(deltaSeconds);
    view.beforeDraw?.(deltaSeconds);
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

  function update(id: number, state: ViewState): void {
    const view = views.get(id);
    if (!view) return;
    if (JSON.stringify(state.character) !== JSON.stringify(view.state.character))
      view.stage.avatar.setCharacter(state.character);
    view.stage.resize(state.width, state.height);
    view.stage.setFraming(state.framing);
    view.state = state;
    wake();
  }

  function onLost(): void {
    for (const view of views.values()) view.drawn = false;
    report({ type: "lost" });
  }

  // three.js asks for a lost context back, and uploads everything again once it comes.
  surface.addEventListener("webglcontextrestored", wake);
  surface.addEventListener("webglcontextlost", onLost);

  try {
    renderer = new WebGLRenderer({ canvas: surface, alpha: true, antialias: true, powerPreference: "low-power" });
  } catch {
    report({ type: "failed", reason: "this browser offers no WebGL 2." });
  }

  return {
    open(id: number, subject: Subject): void {
      const target = subject.canvas.getContext("bitmaprenderer");
      views.set(id, { ...subject, target, drawn: false, updatedAt: performance.now() });
      update(id, subject.state);
    },
    update,
    stageOf: (id: number) => views.get(id)?.stage,
    close(id: number): void {
      views.get(id)?.stage.avatar.dispose();
      views.delete(id);
    },
    /** Gives the context back at once: a page may hold only a few. */
    dispose(): void {
      surface.removeEventListener("webglcontextlost", onLost);
      renderer?.dispose();
      renderer?.forceContextLoss();
      renderer = undefined;
    },
  };
}
