import { privateKeyToAddress } from "viem/accounts";
import type { Address } from "@/lib/skill/bundle";
import { type Instance, instance } from "../instance/instance";

const addresses = new WeakMap<Instance, Address>();

/** The address of the instance's own key, which signs the official skills. */
export function officialPublisher(): Address {
  const current = instance();
  const address = addresses.get(current) ?? (privateKeyToAddress(current.signingKey).toLowerCase() as Address);
  addresses.set(current, address);
  return address;
}
