import { expect, test } from "vitest";
import { readConfigForm, toConfigForm } from "./config-form";

const defaults = { units: "metric", days: 3, loud: true, places: ["Oslo"], note: null };

test.each([[{}], [{ units: "3", loud: false }], [{ days: "all", units: 7, places: [], extra: { deep: null } }]])(
  "the overrides %j come back from their form with their types, and without the defaults",
  (overrides) => {
    expect(readConfigForm(toConfigForm(defaults, overrides))).toEqual(overrides);
  },
);
