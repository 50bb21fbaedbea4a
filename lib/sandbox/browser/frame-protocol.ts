/** From the page to the frame. `open` carries the port that the new worker is to talk on. */
export type FrameCommand = { type: "open"; id: number } | { type: "close"; id: number } | { type: "ping" };

/** The frame's answer to the handshake and to each ping, and a worker's first message. */
export const ALIVE = "alive";
