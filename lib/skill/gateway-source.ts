import type { Source } from "./bundle";
import { fileError, SkillError } from "./skill-error";
import type { Gateways } from "./uri-source";

const DEFAULTS = { ipfs: ["https://ipfs.io/ipfs/", "https://dweb.link/ipfs/"], ar: ["https://arweave.net/"] };

/** Asks each gateway in turn. One that lacks a file may only be behind, so the next is asked too. */
export function gatewaySource(uri: string, at: (url: string) => Source, gateways: Gateways = {}): Source {
  const scheme = uri.startsWith("ar:") ? "ar" : "ipfs";
  const prefixes = gateways[scheme] ?? DEFAULTS[scheme];
  return async (path) => {
    const failures: string[] = [];
    for (const prefix of prefixes) {
      try {
        const bytes = await at(prefix.replace(/\/?$/, "/") + uri.slice(`${scheme}://`.length))(path);
        if (bytes) return bytes;
      } catch (error) {
        if (!(error instanceof SkillError) || error.code !== "unreachable") throw error;
        failures.push(error.message);
      }
    }
    if (failures.length < prefixes.length) return undefined;
    throw fileError("unreachable", path, [`could not be loaded from any ${scheme} gateway.`, ...failures].join("\n"));
  };
}
