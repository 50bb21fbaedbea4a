import { expect, it } from "vitest";
import { ACCESSORIES, DEFAULT_CHARACTER, EYES, SPECIES } from "./character";
import { characterPoster } from "./poster";
import { tonesOf } from "./tones";

it("draws a small, different poster for every character", () => {
  const posters = SPECIES.flatMap((species) =>
    EYES.flatMap((eyes) =>
      ACCESSORIES.map((accessory) => characterPoster({ ...DEFAULT_CHARACTER, species, eyes, accessory })),
    ),
  );
  expect(new Set(posters).size).toBe(posters.length);
  for (const poster of posters) {
    expect(poster.length).toBeLessThan(4000);
    expect(poster).toContain(DEFAULT_CHARACTER.color);
    expect(poster).not.toMatch(/NaN|undefined| id=/);
  }
});

it.each(["#000000", "#0000ff", "#400000"])("keeps the face readable with the dark accent %s", (accent) => {
  const character = { ...DEFAULT_CHARACTER, accent };
  const { glow } = tonesOf(character);
  expect(Number.parseInt(glow.slice(3, 5), 16)).toBeGreaterThan(170);
  expect(characterPoster(character)).toContain(glow);
});
