import { expect, test } from "vitest";
import { canonicalLocation } from "./canonical-location";

function locate({ host = "127.0.0.1:4280", method = "GET", url = "/skills?q=a", destination = "document" }) {
  return canonicalLocation({ method, url, headers: { host, "sec-fetch-dest": destination } }, "http://localhost:4280");
}

test.each(["127.0.0.1:4280", "[::1]:4280"])("a page opened at %s moves to the app's origin", (host) => {
  expect(locate({ host })).toBe("http://localhost:4280/skills?q=a");
});

test.each([
  { host: "localhost:4280" },
  { host: "127.0.0.1.example.com" },
  { destination: "iframe" },
  { destination: "script" },
  { method: "POST" },
  { url: "@example.com" },
])("%j stays where it is", (request) => expect(locate(request)).toBeUndefined());
