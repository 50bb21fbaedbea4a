import fc from "fast-check";
import { expect, test } from "vitest";
import { safeNext } from "./sign-in-path";

test("keeps a page of this site with its query", () => {
  expect(safeNext("/skills?q=tide")).toBe("/skills?q=tide");
});

test.each([undefined, ["/a", "/b"], "https://other.example", "//other.example", "/.//other.example", "/sign-in"])(
  "falls back from %j",
  (next) => expect(safeNext(next)).toBe("/agents"),
);

test("never leaves the site", () => {
  const link = fc.array(fc.constantFrom("/", "\\", ".", "..", "\t", "@", ":", "%2f", "other.example"));
  fc.assert(
    fc.property(link, (parts) => {
      expect(new URL(safeNext(`/${parts.join("")}`), "https://site.example").host).toBe("site.example");
    }),
    { seed: 1, numRuns: 2000 },
  );
});
