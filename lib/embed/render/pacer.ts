/** A frame that takes no longer than this is keeping up, even on a 30 Hz display. */
const SMOOTH_MS = 36;
const LONGEST_REST_MS = 400;

/** Gives the pause to take after each frame. Where frames are slow, drawing leaves half the time to the page. */
export function createPacer(): (frameMs: number) => number {
  let typical = 0;
  return (frameMs) => {
    // Capped and smoothed, so that one hitch, such as compiling shaders, does not slow a fast machine.
    typical += (Math.min(frameMs, 4 * Math.max(typical, SMOOTH_MS / 2)) - typical) / 4;
    return typical <= SMOOTH_MS ? 0 : Math.min(typical, LONGEST_REST_MS);
  };
}
