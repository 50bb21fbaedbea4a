import { addressKind } from "./address-kind";
import { OutboundError } from "./outbound-error";

/** Throws unless every address of a host is public: a connection may fall back to any of them. */
export function requirePublic(host: string, addresses: readonly string[]): void {
  for (const address of addresses) {
    const kind = addressKind(address);
    if (kind === "public") continue;
    throw new OutboundError(
      "private-address",
      `Refused to contact ${host}: its address is ${kind}, not public. ` +
        "The operator can allow it by adding its host or host:port to TROUPE_ALLOW_PRIVATE_HOSTS.",
    );
  }
}
