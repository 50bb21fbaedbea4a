import { formatSeconds } from "@/lib/skill/deadline";
import type { FrameCommand } from "./frame-protocol";

export interface FrameOptions {
  frameUrl: string;
  /** How long the frame, and then each worker, may take to start. */
  handshakeMs: number;
  heartbeatMs: number;
}

export interface Frame {
  /** Resolves at the handshake. Commands may be sent before it. */
  ready: Promise<void>;
  send(command: FrameCommand, transfer?: Transferable[]): void;
  /** Reports a loss at once if the page has taken the frame out of the document. */
  check(): void;
  remove(): void;
}

const MISSED_BEATS = 5;

/** The hidden frame. A browser says nothing when it blocks one or its process dies, so both are found by silence. */
export function openFrame({ frameUrl, handshakeMs, heartbeatMs }: FrameOptions, onLost: (why: string) => void): Frame {
  const { origin, href } = new URL(frameUrl, document.baseURI);
  const { port1: port, port2: framePort } = new MessageChannel();
  const listening = new AbortController();
  const element = document.createElement("iframe");
  const fix = `If this page has a Content-Security-Policy, add ${origin} to its frame-src.`;
  const handshake = setTimeout(
    () => lose(`its sandbox (${href}) did not start within ${formatSeconds(handshakeMs)}. ${fix}`),
    handshakeMs,
  );
  let heartbeat: ReturnType<typeof setInterval> | undefined;
  let missed = 0;

  function remove(): void {
    clearTimeout(handshake);
    clearInterval(heartbeat);
    listening.abort();
    port.close();
    element.remove();
  }

  function lose(why: string): void {
    if (listening.signal.aborted) return;
    remove();
    onLost(why);
  }

  function check(): void {
    if (!element.isConnected) lose("the page removed its sandbox frame.");
  }

  // Beats are counted and not timed, so a throttled tab or a busy page does not look like a crash.
  function beat(): void {
    check();
    if (missed++ >= MISSED_BEATS) lose("its sandbox crashed, perhaps because a skill ran out of memory.");
    else port.postMessage({ type: "ping" } satisfies FrameCommand);
  }

  const ready = new Promise<void>((resolve) => {
    port.onmessage = () => {
      missed = 0;
      clearTimeout(handshake);
      heartbeat ??= setInterval(beat, heartbeatMs);
      resolve();
    };
  });

  const { signal } = listening;
  document.addEventListener(
    "securitypolicyviolation",
    ({ effectiveDirective, blockedURI, disposition }) => {
      const isOurs = effectiveDirective === "frame-src" && (blockedURI === origin || blockedURI === href);
      if (isOurs && disposition === "enforce") lose(`this page blocked its sandbox. ${fix}`);
    },
    { signal },
  );
  // An opaque origin has no name to address it by.
  const greet = () => element.contentWindow?.postMessage(null, "*", [framePort]);
  element.addEventListener("load", greet, { once: true, signal });
  element.setAttribute("sandbox", "allow-scripts");
  element.title = "Skill sandbox";
  element.referrerPolicy = "no-referrer";
  element.style.setProperty("display", "none", "important");
  element.src = href;
  // Outside the body, which frameworks replace as they please.
  document.documentElement.append(element);

  return { ready, send: (command, transfer = []) => port.postMessage(command, transfer), check, remove };
}
