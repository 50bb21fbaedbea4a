import { expect, test } from "vitest";
import { EXPRESSIONS, HINTS } from "@/lib/avatar/vocabulary";
import { celebrate, dance, gesture, greet } from "./gestures/handlers.js";
import { tools } from "./gestures/tools.json";
import { makeContext } from "./testing/make-context";

test("greet knows a returning visitor", async () => {
  const ctx = makeContext();
  await greet({}, ctx);
  await greet({ name: "Ada" }, ctx);
  expect(ctx.spoken).toEqual(["Hello!", "Good to see you again, Ada!"]);
});

test("every move and face is one that the character has", async () => {
  const ctx = makeContext();
  const names = tools.find((tool) => tool.name === "gesture").input_schema.properties.name.enum;
  for (const name of names) await gesture({ name }, ctx);
  await celebrate({}, ctx);
  await dance({}, ctx);
  expect(ctx.played).toEqual([...names, "celebrate", "dance"]);
  expect(HINTS).toEqual(expect.arrayContaining(ctx.played));
  for (const [face] of ctx.viewer.setExpression.mock.calls) expect(EXPRESSIONS).toContain(face);
});
