import { expect, test } from "vitest";
import { isAllowedHost, parseAllowedHost } from "./allowed-hosts";

test.each([
  ["Models.Test", "http://models.test:9000/", true],
  ["models.test", "http://sub.models.test/", false],
  ["models.test:80", "http://models.test/", true],
  ["models.test:80", "https://models.test/", false],
  ["models.test:443", "https://models.test/", true],
  ["[0:0:0:0:0:0:0:1]:8080", "http://[::1]:8080/", true],
  ["localhost", "http://127.0.0.1/", false],
])("%s allows %s: %s", (entry, url, allowed) => {
  expect(isAllowedHost([parseAllowedHost(entry)], new URL(url))).toBe(allowed);
});

test.each(["", "*", "*.test", "http://a.test", "a.test/path", "me@a.test", "a.test:70000", "::1"])(
  "%j is not a host",
  (entry) => expect(() => parseAllowedHost(entry)).toThrow("is not a host or host:port"),
);
