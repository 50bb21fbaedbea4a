import { keccak256, stringToBytes } from "viem";
import { privateKeyToAccount } from "viem/accounts";

/** The same label always gives the same wallet. */
export const makeWallet = (label) => privateKeyToAccount(keccak256(stringToBytes(`troupe tests: ${label}`)));

export const addressOf = (wallet) => wallet.address.toLowerCase();

/** Turns `{ path: text, bytes or JSON }` into a bundle's files. An undefined value leaves the file out. */
export function toFiles(contents) {
  const encode = (value) =>
    value instanceof Uint8Array
      ? value
      : new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value, null, 2));
  const present = Object.entries(contents).filter(([, value]) => value !== undefined);
  return new Map(present.map(([path, value]) => [path, encode(value)]));
}

/** An unsigned four-file bundle with one tool, `toast`. `manifest` and `files` override its parts. */
export function makeBundle(manifest = {}, files = {}) {
  return toFiles({
    "manifest.json": {
      spec: "skill/0.1",
      name: "toastmaster",
      version: "1.0.0",
      description: "Raises a toast to a guest.",
      tags: ["party"],
      provides: { tools: ["toast"] },
      permissions: {},
      ...manifest,
    },
    "SKILL.md": "# Toastmaster\n\nCall `toast` when someone deserves one.\n",
    "tools.json": {
      tools: [
        {
          name: "toast",
          description: "Raise a toast to a guest.",
          input_schema: {
            type: "object",
            properties: {
              guest: { type: "string", minLength: 1, description: "Who the toast is for" },
              drink: { type: "string", enum: ["tea", "cider"], default: "cider" },
            },
            required: ["guest"],
          },
        },
      ],
    },
    "handlers.js": `export async function toast({ guest, drink }, ctx) {
  await ctx.viewer.playAnimationByHint("celebrate");
  await ctx.speak("A glass of " + drink + " to " + guest + "!");
  return { ok: true, data: { guest, drink } };
}
`,
    ...files,
  });
}

/** The same files with one byte of one of them changed. */
export function withChangedByte(files, path, index = 0) {
  const bytes = files.get(path).slice();
  bytes[index % bytes.length] ^= 1;
  return new Map([...files, [path, bytes]]);
}
