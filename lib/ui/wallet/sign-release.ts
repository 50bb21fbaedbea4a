import { signTypedData } from "wagmi/actions";
import type { Hex } from "@/lib/skill/bundle";
import { type ReleaseMessage, releaseTypedData } from "@/lib/skill/release-typed-data";
import { config, connectAs } from "./connect";
import { explainWalletError, isRefusal } from "./wallet-error";

interface Signed {
  signature: Hex;
  chainId?: number;
}

async function ask(message: ReleaseMessage): Promise<Signed> {
  const { connector, account, chainId } = await connectAs(message.author);
  const sign = (chain?: number) => signTypedData(config, { connector, account, ...releaseTypedData(message, chain) });
  try {
    return { signature: await sign() };
  } catch (error) {
    if (isRefusal(error)) throw error;
    // A release belongs to no chain, but some wallets sign nothing that does not name theirs.
    return { signature: await sign(chainId), chainId };
  }
}

export function signRelease(message: ReleaseMessage): Promise<Signed> {
  return ask(message).catch(explainWalletError);
}
