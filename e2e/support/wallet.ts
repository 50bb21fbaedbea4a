import type { BrowserContext } from "@playwright/test";
import type { Hex, PrivateKeyAccount } from "viem";

export const WALLET_NAME = "Test Wallet";

export interface TestWallet {
  /** How many signatures of each kind the wallet has given. */
  signatures: { messages: number; typedData: number };
  /** Assign another to switch account, as a person would in the extension. */
  account: PrivateKeyAccount;
  /** While true, the person declines every request to sign. */
  declines: boolean;
  /** While true, typed data is refused unless its domain names a chain. */
  needsChainId: boolean;
}

type Answer = { result: unknown } | { code: number; message: string };

/** Sent as text, so that no compiler's helpers end up in the page. */
const ANNOUNCE = `{
  const provider = {
    async request({ method, params = [] }) {
      const answer = await askTestWallet(method, params);
      if ("result" in answer) return answer.result;
      throw Object.assign(new Error(answer.message), { code: answer.code });
    },
    on() {},
    removeListener() {},
  };
  const icon = "data:image/svg+xml," + encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="teal"/></svg>');
  const detail = { provider, info: { name: "${WALLET_NAME}", rdns: "example.wallet", uuid: "test-wallet", icon } };
  const announce = () => window.dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail }));
  window.addEventListener("eip6963:requestProvider", announce);
  announce();
}`;

/** Gives every page of a context an EIP-6963 wallet. The key never enters the browser. */
export async function injectWallet(context: BrowserContext, account: PrivateKeyAccount): Promise<TestWallet> {
  const wallet: TestWallet = {
    account,
    signatures: { messages: 0, typedData: 0 },
    declines: false,
    needsChainId: false,
  };
  const declined = { code: 4001, message: "User rejected the request." };
  let connected = false;

  await context.exposeFunction("askTestWallet", async (method: string, params: [Hex, string]): Promise<Answer> => {
    switch (method) {
      case "eth_chainId":
        return { result: "0x2105" };
      case "eth_requestAccounts":
        connected = true;
        return { result: [wallet.account.address] };
      case "eth_accounts":
        return { result: connected ? [wallet.account.address] : [] };
      case "personal_sign":
        if (wallet.declines) return declined;
        wallet.signatures.messages += 1;
        return { result: await wallet.account.signMessage({ message: { raw: params[0] } }) };
      case "eth_signTypedData_v4": {
        if (wallet.declines) return declined;
        const typedData = JSON.parse(params[1]);
        if (wallet.needsChainId && !typedData.domain.chainId) return { code: -32602, message: "chainId is required." };
        wallet.signatures.typedData += 1;
        return { result: await wallet.account.signTypedData(typedData) };
      }
      default:
        return { code: 4200, message: `${method} is not supported.` };
    }
  });
  await context.addInitScript(ANNOUNCE);
  return wallet;
}
