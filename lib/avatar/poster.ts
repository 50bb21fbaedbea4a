import type { Character } from "./character";

/** A flat, square SVG likeness of the character's head and shoulders, on a transparent background. */
export function characterPoster({ color, accent }: Character): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128"><rect x="40" y="96" width="48" height="60" rx="22" fill="${color}"/><rect x="20" y="32" width="88" height="70" rx="32" fill="${color}"/><rect x="30" y="46" width="68" height="46" rx="21" fill="#14132b"/><path d="M50 63v8M78 63v8" stroke="${accent}" stroke-width="9" stroke-linecap="round"/></svg>`;
}
