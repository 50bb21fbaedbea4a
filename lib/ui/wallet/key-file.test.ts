import { expect, test } from "vitest";
import { keyFileText, readPrivateKey } from "./key-file";

const digits = "0123456789abcdef".repeat(4);
const address = `0x${"ab".repeat(20)}` as const;

test.each([
  digits,
  ` 0x${digits}\n`,
  `0X${digits.toUpperCase()}`,
  `PRIVATE_KEY="0x${digits}"`,
  `0x${digits.slice(0, 30)}\n${digits.slice(30)}`,
  keyFileText({ address, privateKey: `0x${digits}`, saved: false }),
])("reads the key from %j", (text) => {
  expect(readPrivateKey(text)).toBe(`0x${digits}`);
});

test.each([
  [address, "That is an address"],
  [digits.slice(1), "No private key"],
  [`${digits}0`, "No private key"],
  [`${digits} ${"1".repeat(64)}`, "more than one key"],
])("refuses %j", (text, reason) => {
  expect(() => readPrivateKey(text)).toThrow(reason);
});
