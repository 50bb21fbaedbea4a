declare global {
  interface Window {
    earlyInput?: WeakMap<Element, { value: string; at: number }>;
  }
}

/** Runs before any field is on screen, and notes what is entered in each for `useEarlyInput`. */
export const EARLY_INPUT_SCRIPT = `window.earlyInput = new WeakMap();
addEventListener("input", (event) => earlyInput.set(event.target, { value: event.target.value, at: event.timeStamp }), true);`;
