import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { Agent, type Dispatcher } from "undici";
import { isAllowedHost, parseAllowedHost } from "./allowed-hosts";
import { requirePublic } from "./require-public";

/** Gives every IP address of a host name. */
export type Resolver = (hostname: string) => Promise<string[]>;

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

function agentResolvingWith(resolver: Resolver): Agent {
  const lookupAll: LookupFunction = (hostname, _options, answer) => {
    resolver(hostname)
      .then((addresses) => {
        if (addresses.length === 0) throw new Error("the name has no address");
        return addresses.map((address) => ({ address, family: isIP(address) }));
      })
      .then(
        (addresses) => answer(null, addresses),
        (error) => answer(error, []),
      );
  };
  // With autoSelectFamily, Node always asks the lookup for the whole list.
  return new Agent({ connect: { lookup: lookupAll, autoSelectFamily: true } });
}

/**
 * Picks the connection pool for a URL. A name is judged inside the socket's own lookup, so the addresses that were
 * checked are the ones connected to, whatever DNS answers the next time.
 */
export function createDispatcherChooser(
  allowPrivateHosts: readonly string[],
  resolver = systemResolver,
): (url: URL, privateHost?: string) => Dispatcher {
  const allowed = allowPrivateHosts.map(parseAllowedHost);
  const unguarded = agentResolvingWith(resolver);
  const guarded = agentResolvingWith(async (hostname) => {
    const addresses = await resolver(hostname);
    requirePublic(hostname, addresses);
    return addresses;
  });

  return (url, privateHost) => {
    if (isAllowedHost(privateHost ? [...allowed, parseAllowedHost(privateHost)] : allowed, url)) return unguarded;
    // A socket makes no lookup for an IP literal.
    const literal = url.hostname.replace(/^\[|\]$/g, "");
    if (isIP(literal)) requirePublic(url.host, [literal]);
    return guarded;
  };
}
