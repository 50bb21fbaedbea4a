import { expect, test } from "vitest";
import { parseGateways } from "./read-gateways";

test("each prefix serves one scheme, in the order given", () => {
  expect(parseGateways("https://a.example/ipfs/, https://ar.example/,\n https://b.example/ipfs")).toEqual({
    ipfs: ["https://a.example/ipfs/", "https://b.example/ipfs"],
    ar: ["https://ar.example/"],
  });
});

test("an empty list keeps the defaults", () => {
  expect(parseGateways(" ")).toEqual({});
});
