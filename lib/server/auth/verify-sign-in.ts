import { type Hex, recoverMessageAddress } from "viem";
import { parseSiweMessage, validateSiweMessage } from "viem/siwe";
import { type Address, toAddress } from "@/lib/skill/bundle";
import { AppError } from "../app-error";
import { instance } from "../instance/instance";
import { NONCE_SECONDS, spendNonce } from "./nonce";

export interface SignInAttempt {
  message: string;
  signature: string;
  browserKey: string;
}

const CLOCK_SKEW_SECONDS = 5 * 60;

const refuse = (message: string) => new AppError("unauthenticated", message);

/** Checks an EIP-4361 message for its domain, time, signature and nonce, and gives the wallet that signed it. */
export async function verifySignIn({ message, signature, browserKey }: SignInAttempt): Promise<Address> {
  const fields = message.length <= 4096 ? parseSiweMessage(message) : {};
  const { domain, uri, scheme, nonce, issuedAt } = fields;
  const address = toAddress(fields.address ?? "");
  if (!address || !uri || !nonce || !issuedAt) throw refuse("That is not a Sign-In with Ethereum message.");

  const own = new URL(instance().url);
  if (domain !== own.host || URL.parse(uri)?.origin !== own.origin || (scheme && `${scheme}:` !== own.protocol)) {
    throw refuse(`That message is for another site. Sign in at ${own.origin}, or have the operator set TROUPE_URL.`);
  }

  const age = (Date.now() - issuedAt.getTime()) / 1000;
  const recent = age > -CLOCK_SKEW_SECONDS && age < NONCE_SECONDS + CLOCK_SKEW_SECONDS;
  if (!recent || !validateSiweMessage({ message: fields })) {
    throw refuse("That message has expired or is not valid yet. Check this device's clock and try again.");
  }

  const signer = await recoverMessageAddress({ message, signature: signature as Hex }).catch(() => "");
  if (toAddress(signer) !== address) throw refuse("The signature is not from the wallet that the message names.");
  if (!(await spendNonce(nonce, browserKey))) {
    throw refuse("That sign-in request has expired, was already used, or began in another browser. Try again.");
  }
  return address;
}
