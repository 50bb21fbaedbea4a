import type { Accessory, Character, Eyes, Species } from "./character";
import { mixColors, type Tone, tonesOf } from "./tones";

type Tones = Record<Tone, string>;

// Everything is drawn about x = 0, so that the left half can be mirrored.
const mirrored = (half: string) => `${half}<g transform="scale(-1 1)">${half}</g>`;
const filled = (path: string, color: string) => `<path d="${path}" fill="${color}"/>`;
const stroked = (path: string, color: string, width: number) =>
  `<path d="${path}" stroke="${color}" stroke-width="${width}"/>`;
const oval = (x: number, y: number, width: number, height: number, color: string, degrees = 0) =>
  `<ellipse cx="${x}" cy="${y}" rx="${width}" ry="${height}" fill="${color}"${degrees ? ` transform="rotate(${degrees} ${x} ${y})"` : ""}/>`;
const dot = (x: number, y: number, radius: number, color: string) => oval(x, y, radius, radius, color);

const ROUND_HEAD = "M0 37C27 37 42 51 43 74S27 105 0 105-44 97-43 74-27 37 0 37Z";
const SMILE = "M-5 85q5 4.5 10 0";
const SPLIT_LIP = "M-6 86q3 4 6 0q3 4 6 0";

interface Likeness {
  head: string;
  mouth: string;
  /** Something grows from the top, so a hat must sit to one side. */
  topknot?: boolean;
  behind(tones: Tones): string;
  markings?(tones: Tones): string;
}

const LIKENESSES: Record<Species, Likeness> = {
  bot: {
    topknot: true,
    head: "M0 37C32 37 42 45 42 71S32 105 0 105-42 97-42 71-32 37 0 37Z",
    mouth: SMILE,
    behind: ({ accent, shade }) =>
      mirrored(oval(45, 73, 6, 9, accent) + oval(41, 73, 5.5, 14, shade)) +
      stroked("M0 38q0-10 3-16", shade, 3) +
      oval(0, 37, 8, 3.5, shade) +
      dot(4, 19, 6.5, accent),
  },
  cat: {
    head: ROUND_HEAD,
    mouth: SPLIT_LIP,
    behind: ({ shell, accent }) =>
      mirrored(filled("M10 41Q20 24 34 19q4-1 5 3 4 16-1 36Z", shell) + filled("M19 42q6-11 14-15 3 10 1 22Z", accent)),
    markings: ({ shade, glow, blush }) =>
      stroked("M0 40v6M-7 41v4M7 41v4", shade, 3.2) +
      mirrored(stroked("M22 84l7-1M22 87l6 2", glow, 1.1)) +
      oval(0, 82, 2, 1.4, blush),
  },
  bunny: {
    head: ROUND_HEAD,
    mouth: SPLIT_LIP,
    behind: ({ shell, accent }) =>
      oval(-17, 25, 9.5, 22, shell, -8) +
      oval(-17, 25, 4.5, 14, accent, -8) +
      oval(20, 26, 9.5, 22, shell, 18) +
      oval(20, 26, 4.5, 14, accent, 18),
    markings: ({ blush }) => oval(0, 82, 2, 1.4, blush),
  },
  bear: {
    head: ROUND_HEAD,
    mouth: SPLIT_LIP,
    behind: ({ shell, accent }) => mirrored(dot(30, 40, 13.5, shell) + dot(30, 40, 7.5, accent)),
    markings: ({ blush }) => oval(0, 81.5, 3, 2.1, blush),
  },
  axolotl: {
    head: "M0 40C29 40 44 52 44 74S28 105 0 105-44 96-44 74-29 40 0 40Z",
    mouth: SMILE,
    behind: ({ accent }) =>
      mirrored(oval(38, 43, 6, 15, accent, 32) + oval(46, 58, 6, 14, accent, 62) + oval(47, 75, 5.5, 12, accent, 95)),
    markings: ({ cream }) => dot(0, 46, 2.4, cream) + mirrored(dot(7, 47, 1.6, cream)),
  },
  sprout: {
    topknot: true,
    head: "M0 29C8 38 42 46 42 77 42 97 25 105 0 105S-42 97-42 77C-42 46-8 38 0 29Z",
    mouth: SMILE,
    behind: ({ accent }) =>
      stroked("M0 33V22", accent, 3.5) + filled("M0 24Q2 5 27 7 23 27 0 24-19 28-21 12-3 9 0 24Z", accent),
  },
};

function openEye({ glow, visor }: Tones, x: number, glint: string): string {
  return oval(x, 73, 8.2, 8.8, glow) + oval(x * 0.96, 73, 5.9, 6.5, visor) + glint + dot(x + 2, 76, 1, "#fff");
}

const EYE_SHAPES: Record<Eyes, (tones: Tones, x: number) => string> = {
  oval: ({ glow }, x) => oval(x, 73, 5.8, 8.6, glow),
  round: (tones, x) => openEye(tones, x, dot(x - 2, 70.5, 2.1, "#fff")),
  sparkle: (tones, x) =>
    openEye(tones, x, filled(`M${x - 1.5} 67q.6 3.4 4 4-3.4.6-4 4-.6-3.4-4-4 3.4-.6 4-4Z`, "#fff")),
  sleepy: ({ glow }, x) => filled(`M${x - 6} 70h12q1.5 0 1.5 2a7.5 8 0 0 1-15 0q0-2 1.5-2Z`, glow),
  pixel: ({ glow }, x) =>
    `<path d="M${x - 4.2} 65v16M${x} 65v16M${x + 4.2} 65v16" stroke="${glow}" stroke-width="3.5" stroke-dasharray="3.5 .7" stroke-linecap="butt"/>`,
};

/** What is worn under the chin is drawn before the head, and the rest after it. */
const OUTFITS: Record<
  Accessory,
  (tones: Tones, likeness: Likeness) => { back?: string; neck?: string; head?: string }
> = {
  none: () => ({}),
  headphones: ({ accent, cream }) => ({
    head:
      stroked("M-44 70C-44 27 44 27 44 70", accent, 5) +
      mirrored(oval(47, 74, 7, 13, accent) + oval(42, 74, 4.5, 16, cream)),
  }),
  scarf: ({ accent, cream }) => ({
    neck: stroked("M-19 104q19 10 38 0M10 110l2 18", accent, 11) + stroked("M7.5 121.5l7.5-1", cream, 2.5),
  }),
  bowtie: ({ accent }) => ({ neck: mirrored(filled("M0 113l11-6q3-1 3 6t-3 6Z", accent)) + dot(0, 113, 3.6, accent) }),
  glasses: ({ accent }) => ({ head: mirrored(stroked("M0 70l3 1a11.7 11.7 0 1 1 0 4v-4M27 71l15-2", accent, 2.3)) }),
  crown: ({ accent, cream }, { topknot }) => {
    const crown =
      filled("M-13 42l-3-17 9 7 7-11 7 11 9-7-3 17q-13 4-26 0Z", accent) +
      dot(0, 21, 2.4, cream) +
      mirrored(dot(16, 25, 2.4, cream));
    return { head: topknot ? `<g transform="translate(1 3) rotate(-30 0 84)">${crown}</g>` : crown };
  },
  cape: ({ accent, cream }) => ({
    back: filled("M-20 100h40q16 10 22 28h-84q6-18 22-28Z", accent),
    neck: stroked("M-18 104q18 9 36 0", accent, 5) + dot(0, 110, 3.6, cream),
  }),
};

const VISOR = "M0 54C22 54 33 60 33 76S21 97 0 97-33 92-33 76-22 54 0 54Z";

/**
 * A flat, square SVG likeness of the character's head and shoulders, on a transparent background. It has no ids, so any
 * number can share a page. The colours are written into it as they are, and must already be #rrggbb.
 */
export function characterPoster(character: Character): string {
  const tones = tonesOf(character);
  const { shell, shade, cream, visor, glow, blush } = tones;
  const likeness = LIKENESSES[character.species];
  const { head, mouth, behind, markings } = likeness;
  const outfit = OUTFITS[character.accessory](tones, likeness);
  const shadow = mixColors(shell, shade, 0.55);
  const layers = [
    outfit.back,
    mirrored(stroked("M17 109q9 7 13 21", shadow, 13)),
    filled("M-24 128c0-40 48-40 48 0Z", shell),
    oval(0, 104, 18, 5.5, shadow),
    outfit.neck,
    // Ears are a tone darker, and the head is edged with it, so that a white character shows on a white page.
    behind({ ...tones, shell: mixColors(shell, shade, 0.3) }),
    filled(head, shadow),
    `<g transform="matrix(.97 0 0 .96 -1 1.6)">${filled(head, shell)}</g>`,
    `<path d="${VISOR}" fill="${visor}" stroke="${cream}" stroke-width="3"/>`,
    stroked("M-27 68q3-8 14-9.5", mixColors(visor, "#ffffff", 0.22), 2.2),
    character.species === "cat" ? "" : mirrored(stroked("M20 86.5h3.5", mixColors(visor, blush, 0.8), 3.4)),
    ...[-14.5, 14.5].map((x) => EYE_SHAPES[character.eyes](tones, x)),
    stroked(mouth, glow, 2),
    markings?.(tones),
    outfit.head,
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 0 128 128" fill="none" stroke-linecap="round" stroke-linejoin="round">${layers.join("")}</svg>`;
}
