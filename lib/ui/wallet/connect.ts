import { type Connector, type CreateConnectorFn, createConfig, http } from "wagmi";
import { connect, getConnectors } from "wagmi/actions";
import { mainnet } from "wagmi/chains";
import { type Address, shortAddress } from "@/lib/skill/bundle";
import { browserWallet } from "./browser-wallet";
import { findKey } from "./keyring";

/** wagmi insists on a chain. Troupe only asks for signatures, so nothing is ever sent to it. */
export const config = createConfig({ chains: [mainnet], transports: { [mainnet.id]: http() } });

export type Wallet = Connector | CreateConnectorFn;

/** Connects unless the wallet already is, and gives what it offers at this moment. */
export async function connectWallet(wallet: Wallet) {
  const known = typeof wallet !== "function" && config.state.connections.has(wallet.uid);
  if (!known) await connect(config, { connector: wallet });
  const connector = known ? wallet : config.state.connections.get(config.state.current ?? "")?.connector;
  const [accounts, chainId] = await Promise.all([connector?.getAccounts(), connector?.getChainId()]);
  const account = accounts?.[0];
  if (!connector || !account || !chainId) throw new Error("The wallet offered no account. Unlock it and try again.");
  return { connector, account, accounts, chainId };
}

async function walletOf(address: Address): Promise<Wallet> {
  const key = findKey(address);
  if (key) return browserWallet(key);
  const recent = await config.storage?.getItem("recentConnectorId");
  const wallets = getConnectors(config);
  const wallet = wallets.find(({ id }) => id === recent) ?? wallets[0];
  if (wallet) return wallet;
  throw new Error(
    `This browser has no wallet for ${shortAddress(address)}. Turn its extension on, or sign out and import its key.`,
  );
}

/** The wallet of the signed-in address. A sign-in outlives a connection, and a wallet can change account meanwhile. */
export async function connectAs(address: Address) {
  const connection = await connectWallet(await walletOf(address));
  const account = connection.accounts.find((offered) => offered.toLowerCase() === address);
  if (account) return { ...connection, account };
  throw new Error(
    `${connection.connector.name} is on ${shortAddress(connection.account.toLowerCase())}, but you are signed in as ${shortAddress(address)}. Switch account in the wallet, then try again.`,
  );
}
