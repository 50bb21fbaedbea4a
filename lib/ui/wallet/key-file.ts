import type { Hex } from "@/lib/skill/bundle";
import type { BrowserKey } from "./keyring";

export function keyFileText({ address, privateKey }: BrowserKey): string {
  return [
    "Troupe browser wallet",
    "",
    `Address: ${address}`,
    `Private key: ${privateKey}`,
    "",
    "Anyone who has this key can sign in and publish as you. Keep it private.",
    'To use it in another browser, choose "Import a key" on the sign-in page.',
    "",
  ].join("\n");
}

/** Finds the key in a saved file or in pasted text: with or without 0x, quotes, or a variable's name before it. */
export function readPrivateKey(text: string): Hex {
  const find = (source: string) => source.match(/(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi) ?? [];
  const whole = find(text);
  const found = whole.length > 0 ? whole : find(text.replace(/\s/g, ""));
  const [key, another] = new Set(found.map((digits) => digits.toLowerCase()));
  if (another) throw new Error("That text holds more than one key. Paste only the one that you want to use.");
  if (key) return `0x${key}`;
  if (/^0x[0-9a-f]{40}$/i.test(text.trim())) throw new Error("That is an address. Paste its private key instead.");
  throw new Error("No private key was found. A key is 64 characters of 0-9 and a-f, with or without 0x before them.");
}
