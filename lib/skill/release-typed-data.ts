import type { Address, Hex } from "./bundle";

export interface ReleaseMessage {
  author: Address;
  name: string;
  version: string;
  digest: Hex;
}

/** The EIP-712 message that an author signs. Some wallets insist on a `chainId` in the domain. */
export function releaseTypedData(message: ReleaseMessage, chainId?: number) {
  return {
    domain: { name: "Troupe", version: "1", ...(chainId === undefined ? {} : { chainId }) },
    types: {
      SkillRelease: [
        { name: "author", type: "address" },
        { name: "name", type: "string" },
        { name: "version", type: "string" },
        { name: "digest", type: "bytes32" },
      ],
    },
    primaryType: "SkillRelease",
    message,
  } as const;
}
