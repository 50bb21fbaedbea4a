import type { Character } from "@/lib/avatar/character";
import type { AvatarCommand } from "@/lib/avatar/vocabulary";
import { h } from "../create-element";
import type { ViewState, ViewStatus } from "../render/messages";
import { type OpenView, openView, startWorker, type View } from "../render/open-view";
import { isFloating } from "./layout";
import type { Shell } from "./shell";

const MAX_PIXEL_RATIO = 2;
const MAX_SIDE = 2048;
const MAX_EARLY_COMMANDS = 20;
/** How far away, in CSS pixels, the pointer turns the gaze all the way. */
const GAZE_REACH = 500;

interface DrawingOptions {
  element: HTMLElement;
  shell: Shell;
  signal: AbortSignal;
  isPaused(): boolean;
  onFirstFrame(): void;
  /** No frame is on its way: the stage is out of sight, paused, or cannot be drawn. */
  onIdle(): void;
}

/** Keeps whatever draws the agent told of one element's character, size, visibility and pointer. */
export function startDrawing({ element, shell, signal, isPaused, onFirstFrame, onIdle }: DrawingOptions) {
  const { stage } = shell;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const early: AvatarCommand[] = [];
  let canvas = shell.picture.appendChild(h("canvas"));
  let open = openView;
  let view: View | undefined;
  let character: Character | undefined;
  let box = { width: 0, height: 0 };
  let inView: boolean | undefined;
  let running = false;
  let everDrawn = false;

  function onStatus(status: ViewStatus): void {
    stage.classList.toggle("drawn", status.type === "drawn");
    if (status.type === "failed") {
      console.warn(`<agent-3d> shows a still picture: ${status.reason}`);
      onIdle();
    }
    if (status.type !== "drawn" || everDrawn) return;
    everDrawn = true;
    onFirstFrame();
  }

  function command(next: AvatarCommand): void {
    if (view) view.command(next);
    else if (early.push(next) > MAX_EARLY_COMMANDS) early.shift();
  }

  const followMotion = () => command({ type: "motion", reduced: reducedMotion.matches });

  function refresh(): void {
    if (inView === undefined || signal.aborted) return;
    running = inView && !document.hidden && !isPaused();
    const wanted = running || element.hasAttribute("eager");
    if (wanted && open === openView) startWorker();
    if (!running) onIdle();
    if (!character) return;

    const scale = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, MAX_SIDE / Math.max(box.width, box.height));
    const framing = element.getAttribute("framing") ?? (isFloating(element) && "portrait");
    const state: ViewState = {
      character,
      framing: framing === "portrait" ? "portrait" : "full",
      width: Math.round(box.width * scale),
      height: Math.round(box.height * scale),
      running,
    };
    if (view) view.update(state);
    else if (wanted) {
      view = open(canvas, state, onStatus);
      followMotion();
      early.splice(0).forEach(command);
    }
  }

  function close(): void {
    view?.close();
    view = undefined;
    canvas.remove();
    stage.classList.remove("drawn");
  }

  function followPointer({ clientX, clientY }: PointerEvent): void {
    if (!running) return;
    const { left, top, width, height } = stage.getBoundingClientRect();
    const turn = (distance: number) => Math.max(-1, Math.min(1, distance / GAZE_REACH));
    view?.command({ type: "pointer", x: turn(clientX - left - width / 2), y: turn(top + height / 2 - clientY) });
  }

  const sizes = new ResizeObserver((entries) => {
    box = entries.at(-1)?.contentRect ?? box;
    refresh();
  });
  const sightings = new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting;
    refresh();
  });
  sizes.observe(stage);
  sightings.observe(stage);
  document.addEventListener("visibilitychange", refresh, { signal });
  document.addEventListener("pointermove", followPointer, { signal, passive: true });
  reducedMotion.addEventListener("change", followMotion, { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    sightings.disconnect();
    close();
  });

  return {
    command,
    refresh,
    /** Draws somewhere else from now on, or with no argument in the render worker again. */
    drawWith(next: OpenView = openView): void {
      if (next === open || signal.aborted) return;
      open = next;
      close();
      canvas = shell.picture.appendChild(h("canvas"));
      refresh();
    },
    setCharacter(next: Character): void {
      character = next;
      refresh();
    },
  };
}
