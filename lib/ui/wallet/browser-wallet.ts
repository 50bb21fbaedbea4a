import { type EIP1193Provider, UnsupportedProviderMethodError } from "viem";
import { generatePrivateKey, privateKeyToAccount, privateKeyToAddress } from "viem/accounts";
import { injected } from "wagmi";
import type { Address, Hex } from "@/lib/skill/bundle";
import { readPrivateKey } from "./key-file";
import { type BrowserKey, storeKey } from "./keyring";

function keep(privateKey: Hex, saved: boolean): BrowserKey {
  const key = { address: addressOf(privateKey), privateKey, saved };
  storeKey(key);
  return key;
}

function addressOf(privateKey: Hex): Address {
  try {
    return privateKeyToAddress(privateKey).toLowerCase() as Address;
  } catch (cause) {
    throw new Error("That is not a valid Ethereum private key. Check that all of it was copied.", { cause });
  }
}

export function createKey(): BrowserKey {
  return keep(generatePrivateKey(), false);
}

/** A key that someone can paste already exists elsewhere, so it counts as saved. */
export function importKey(text: string): BrowserKey {
  return keep(readPrivateKey(text), true);
}

/** A key in this browser as an ordinary wagmi connector, so that every wallet signs through the same code. */
export function browserWallet({ privateKey }: BrowserKey) {
  const account = privateKeyToAccount(privateKey);

  async function request({ method, params }: { method: string; params: [Hex, string] }) {
    switch (method) {
      case "eth_accounts":
      case "eth_requestAccounts":
        return [account.address];
      case "eth_chainId":
        return "0x1";
      case "personal_sign":
        return account.signMessage({ message: { raw: params[0] } });
      case "eth_signTypedData_v4":
        return account.signTypedData(JSON.parse(params[1]));
      default:
        throw new UnsupportedProviderMethodError(new Error("A browser wallet only signs messages."), { method });
    }
  }

  // Its account and chain never change, so it has no events to report.
  const provider = { request, on() {}, removeListener() {} } as EIP1193Provider;
  return injected({ shimDisconnect: false, target: { id: "troupe.browser", name: "Browser wallet", provider } });
}
