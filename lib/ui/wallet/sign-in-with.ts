import { signIn } from "next-auth/react";
import { createSiweMessage } from "viem/siwe";
import { signMessage } from "wagmi/actions";
import { api, unwrap } from "@/lib/api/client";
import { config, connectWallet, type Wallet } from "./connect";
import { explainWalletError } from "./wallet-error";

export async function signInWith(wallet: Wallet): Promise<void> {
  const { connector, account, chainId } = await connectWallet(wallet).catch(explainWalletError);
  const { nonce } = await unwrap(api.auth.nonce.$post());
  const message = createSiweMessage({
    address: account,
    chainId,
    nonce,
    domain: location.host,
    uri: location.origin,
    version: "1",
    issuedAt: new Date(),
    statement: "Sign in to Troupe. This costs nothing and sends no transaction.",
  });
  const signature = await signMessage(config, { connector, account, message }).catch(explainWalletError);
  const result = await signIn("ethereum", { message, signature, redirect: false });
  if (!result?.ok || result.error) throw new Error(result?.error ?? "The sign-in did not finish. Try again.");
}
