import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

const KIND_OF_RANGE: Record<string, string> = {
  unicast: "public",
  unspecified: "unspecified",
  loopback: "loopback",
  private: "private",
  uniqueLocal: "private",
  linkLocal: "link-local",
  carrierGradeNat: "carrier-grade NAT",
  multicast: "multicast",
};

function kindOf(address: ipaddr.IPv4 | ipaddr.IPv6): string {
  if (address instanceof ipaddr.IPv6) {
    const carried = carriedIpv4(address);
    if (carried) return kindOf(carried);
    if (address.range() === "unicast" && !address.match(GLOBAL_IPV6)) return "reserved";
  }
  return KIND_OF_RANGE[address.range()] ?? "reserved";
}

/** Where in its 16 bytes each kind of IPv6 address carries the IPv4 address that its packets end up at. */
const CARRIERS = [
  { block: ipaddr.parseCIDR("::ffff:0:0/96"), offset: 12 }, // mapped
  { block: ipaddr.parseCIDR("64:ff9b::/96"), offset: 12 }, // NAT64
  { block: ipaddr.parseCIDR("2002::/16"), offset: 2 }, // 6to4
];

function carriedIpv4(address: ipaddr.IPv6): ipaddr.IPv4 | undefined {
  const carrier = CARRIERS.find(({ block }) => address.match(block));
  return carrier && new ipaddr.IPv4(address.toByteArray().slice(carrier.offset, carrier.offset + 4));
}

/** "public", or the word for why an IP address is not. Whatever is not known to be public is "reserved". */
export function addressKind(address: string): string {
  return ipaddr.isValid(address) ? kindOf(ipaddr.parse(address)) : "reserved";
}
