import { expect, test } from "vitest";
import { withSeededInstance } from "../testing/scenario";
import { seal, unseal } from "./seal";

withSeededInstance();

test("a sealed secret opens only unchanged, and for its own use", () => {
  const sealed = seal("pässword", "one use");
  expect(unseal(sealed, "one use")).toBe("pässword");
  expect(seal("pässword", "one use")).not.toBe(sealed);
  expect(() => unseal(sealed, "another use")).toThrow("authenticate");
  expect(() => unseal(`${sealed}AAAA`, "one use")).toThrow("authenticate");
});
