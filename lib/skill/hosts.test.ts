import fc from "fast-check";
import { expect, it } from "vitest";
import { allowsUrl, coversHost } from "./hosts";

it.each([
  ["api.example.com", "https://API.example.com./v1", true],
  ["api.example.com", "http://api.example.com/", false],
  ["api.example.com", "https://api.example.com:8443/", false],
  ["api.example.com", "https://api.example.com.example.org/", false],
  ["api.example.com", "https://api.example.com@example.org/", false],
  ["*.example.org", "https://a.b.example.org/", true],
  ["*.example.org", "https://example.org/", false],
  ["*.example.org", "https://notexample.org/", false],
  ["*", "https://example.net/", true],
  ["*", "https://localhost/", false],
  ["*", "https://app.localhost/", false],
  ["*", "https://2130706433/", false],
  ["*", "https://[::1]/", false],
  ["*", "data:text/plain,hi", false],
  ["localhost", "http://localhost/", false],
  ["localhost:3000", "http://localhost:3000/", true],
  ["localhost:3000", "http://localhost:3001/", false],
  ["[::1]:3000", "http://[::1]:3000/", true],
])("the grant %s and %s: %s", (grant, url, allowed) => {
  expect(allowsUrl([grant], new URL(url))).toBe(allowed);
});

it("a grant that covers another allows every URL that the other allows", () => {
  const name = fc.constantFrom("example.org", "a.example.org", "b.a.example.org", "localhost", "a.local", "127.0.0.1");
  const port = fc.constantFrom("", ":443", ":80", ":3000");
  const host = fc.tuple(name, port).map((parts) => parts.join(""));
  const pattern = fc.oneof(
    fc.constant("*"),
    host,
    host.map((text) => `*.${text}`),
  );
  const property = fc.property(
    pattern,
    pattern,
    fc.constantFrom("http", "https"),
    host,
    (wide, narrow, scheme, target) => {
      const url = new URL(`${scheme}://${target}/`);
      return !coversHost(wide, narrow) || !allowsUrl([narrow], url) || allowsUrl([wide], url);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 20_000 });
});
