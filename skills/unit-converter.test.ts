import { expect, test } from "vitest";
import { makeContext } from "./testing/make-context";
import { convertUnits } from "./unit-converter/handlers.js";

test.each([
  [26.2, "miles", "km", 42.1648],
  [32, "degrees Fahrenheit", "°C", 0],
  [-40, "C", "F", -40],
  [2, "cups", "ml", 473.176],
  [14, "lbs", "stone", 1],
  [36, "km/h", "m/s", 10],
  [1, "hectare", "acres", 2.47105],
])("%d %s in %s", async (amount, from, to, value) => {
  const ctx = makeContext();
  expect(await convertUnits({ amount, from, to }, ctx)).toMatchObject({ ok: true, data: { value } });
  expect(ctx.spoken[0]).toContain(`is ${value} `);
});

test.each([
  [1, "ms", "km", 'unit "ms"'],
  [1, "cups", "kg", "measures volume"],
  [-300, "C", "K", "absolute zero"],
  [1e308, "km", "mm", "too large"],
])("refuses %d %s in %s", async (amount, from, to, reason) => {
  expect((await convertUnits({ amount, from, to }, makeContext())).error).toContain(reason);
});
