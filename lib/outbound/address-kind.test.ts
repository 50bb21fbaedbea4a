// Addresses other than loopback appear only here, where they meet pure functions and never a socket.
import fc from "fast-check";
import { expect, test } from "vitest";
import { addressKind } from "./address-kind";
import { requirePublic } from "./require-public";

const KINDS = {
  public: "1.1.1.1 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:1.1.1.1 64:ff9b::101:101 2002:101:101::1",
  loopback: "127.0.0.1 127.255.255.254 ::1 ::ffff:7f00:1 64:ff9b::7f00:1 2002:7f00:1::",
  private: "10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 fc00::1 fd12:3456::1",
  "link-local": "169.254.0.1 fe80::1 fe80::1%eth0",
  "carrier-grade NAT": "100.64.0.0 100.127.255.255",
  multicast: "224.0.0.1 239.255.255.255 ff02::1",
  unspecified: "0.0.0.0 0.1.2.3 ::",
  reserved:
    "192.0.0.1 192.0.2.1 198.18.0.1 203.0.113.1 240.0.0.1 255.255.255.255 " +
    "2001:db8::1 2001::1 3fff::1 fec0::1 100::1 64:ff9b:1::1 ::7f00:1 ::ffff:0:7f00:1 4000::1 nonsense",
};

test.each(Object.entries(KINDS).flatMap(([kind, addresses]) => addresses.split(" ").map((address) => [address, kind])))(
  "%s is %s",
  (address, kind) => expect(addressKind(address)).toBe(kind),
);

test("an IPv4 address inside an IPv6 one is judged as itself", () => {
  const octet = fc.nat(255);
  fc.assert(
    fc.property(octet, octet, octet, octet, (a, b, c, d) => {
      const groups = `${(a * 256 + b).toString(16)}:${(c * 256 + d).toString(16)}`;
      for (const carrier of [`::ffff:${groups}`, `64:ff9b::${groups}`, `2002:${groups}::1`]) {
        expect(addressKind(carrier)).toBe(addressKind(`${a}.${b}.${c}.${d}`));
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("one address that is not public refuses the whole host", () => {
  expect(() => requirePublic("mixed.test", ["1.1.1.1", "2606:4700::1111"])).not.toThrow();
  expect(() => requirePublic("mixed.test", ["1.1.1.1", "10.0.0.1"])).toThrow(/mixed\.test.*private/);
});
