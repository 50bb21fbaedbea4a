import { useSyncExternalStore } from "react";
import type { Address, Hex } from "@/lib/skill/bundle";

export interface BrowserKey {
  address: Address;
  privateKey: Hex;
  /** Its owner has confirmed that a copy exists outside this browser. */
  saved: boolean;
}

const PREFIX = "troupe.key.";
const CHANGED = "troupe:keyring";
const NO_KEYS: BrowserKey[] = [];

let snapshot = { text: "", keys: NO_KEYS };

/** The keys kept in this browser. Each has a storage entry of its own, so adding one can never overwrite another. */
export function listKeys(): BrowserKey[] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  const text = `[${names.sort().map((name) => localStorage.getItem(name))}]`;
  if (text !== snapshot.text) snapshot = { text, keys: JSON.parse(text) };
  return snapshot.keys;
}

export function findKey(address: string): BrowserKey | undefined {
  return listKeys().find((key) => key.address === address);
}

export function storeKey(key: BrowserKey): void {
  localStorage.setItem(PREFIX + key.address, JSON.stringify(key));
  dispatchEvent(new Event(CHANGED));
}

export function forgetKey(address: Address): void {
  localStorage.removeItem(PREFIX + address);
  dispatchEvent(new Event(CHANGED));
}

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["storage", CHANGED]) addEventListener(type, onChange, { signal: listening.signal });
  return () => listening.abort();
}

export function useKeys(): BrowserKey[] {
  return useSyncExternalStore(subscribe, listKeys, () => NO_KEYS);
}

/** The key of an address, when it is a browser wallet. */
export function useKey(address: string): BrowserKey | undefined {
  return useKeys().find((key) => key.address === address);
}
