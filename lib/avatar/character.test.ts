import fc from "fast-check";
import { expect, it } from "vitest";
import { ACCESSORIES, EYES, PALETTES, SPECIES, shuffleCharacter } from "./character";

it("shuffles to a palette's own pair of colours, and can reach every option", () => {
  const rolls = fc.sample(fc.integer({ min: 0, max: 999 }), { seed: 1, numRuns: 2000, unbiased: true }).values();
  const characters = Array.from({ length: 500 }, () => shuffleCharacter(() => rolls.next().value / 1000));
  const seen = (read) => new Set(characters.map(read));
  const colors = ({ color, accent }) => color + accent;
  expect(seen(colors)).toEqual(new Set(PALETTES.map(colors)));
  expect(seen(({ species }) => species)).toEqual(new Set(SPECIES));
  expect(seen(({ eyes }) => eyes)).toEqual(new Set(EYES));
  expect(seen(({ accessory }) => accessory)).toEqual(new Set(ACCESSORIES));
});
