import fc from "fast-check";
import { expect, test } from "vitest";
import { officialTools } from "../embeddings/testing/official-tools";
import { readArguments } from "./match-tools-arguments";

const schemas = Object.fromEntries((await officialTools()).map((tool) => [tool.name, tool.input_schema]));

test.each([
  ["getWeather", "weather in new york tomorrow?", { place: "new york" }],
  [
    "getWeather",
    "5 day forecast for Portland, Maine in imperial",
    { place: "Portland, Maine", days: 5, units: "imperial" },
  ],
  ["getWeather", "weather in Oslo, please", { place: "Oslo" }],
  ["getWeather", "weather place: Oslo, days: 2", { place: "Oslo", days: 2 }],
  ["getWeather", 'weather for "The Hague"', { place: "The Hague" }],
  ["getWeather", "will it rain in the morning", {}],
  ["getWeather", "forecast for Monday", {}],
  ["getWeather", "weather in imperial", { units: "imperial" }],
  ["getWeather", "weather on 5 May, not metric", {}],
  ["getWeather", "30 day forecast", {}],
  ["getWeather", "weather in Paris and Rome", {}],
  ["getWeather", "weather in Isle of Man", {}],
  ["getWeather", "weather in celsius", {}],
  ["getWeather", "weather in St. Louis", {}],
  [
    "convertUnits",
    "I want to convert -1,200.5 square feet into acres.",
    { amount: -1200.5, from: "square feet", to: "acres" },
  ],
  ["convertUnits", "convert 1/2 cup to ml", { from: "cup", to: "ml" }],
  ["convertUnits", "convert 1,5 or 2,5", {}],
  ["convertUnits", "convert .5 kg", { amount: 0.5 }],
  ["convertUnits", "5 feet 11 inches", {}],
  ["dance", "dance for 10 seconds", { seconds: 10 }],
  ["dance", "dance for 2 minutes", {}],
  ["dance", "dance for 2.5 seconds", {}],
  ["gesture", "nod or shrug", {}],
  ["greet", "greet “Ada”", { name: "Ada" }],
  ["greet", `greet "${"a".repeat(81)}"`, {}],
])("%s: %s", (tool, text, args) => {
  expect(readArguments(text, schemas[tool] ?? {})).toEqual(args);
});

test("whatever the message and the schema, only declared fields are read", () => {
  const field = fc.oneof(
    fc.jsonValue(),
    fc.record({ type: fc.constantFrom("string", "number"), enum: fc.jsonValue() }, { requiredKeys: ["type"] }),
  );
  const properties = fc.dictionary(fc.constantFrom("from", "to", "place", "", "("), field);
  const words = fc.array(fc.oneof(fc.string(), fc.constantFrom("in", "to", "5", '"x"', "place:")));
  const property = fc.property(words, properties, fc.jsonValue(), (text, declared, required) => {
    const args = readArguments(text.join(" "), { properties: declared, required });
    expect(Object.keys(declared)).toEqual(expect.arrayContaining(Object.keys(args)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
