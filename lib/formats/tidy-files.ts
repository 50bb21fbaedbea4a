import { getNodeValue, type ParseError, parseTree } from "jsonc-parser";
import { type Bytes, type Files, HANDLERS, INSTRUCTIONS, MANIFEST, SIGNATURE, TOOLS } from "@/lib/skill/bundle";
import { encodeJson, isModestJson } from "@/lib/skill/json-file";
import { fileError, type Problem } from "@/lib/skill/skill-error";

/** Hidden files, and others where people keep secrets. A release is public for good. */
const PRIVATE = /(?:^|\/)(?:\.|troupe-key-|id_(?:rsa|ecdsa|ed25519)$)|\.(?:env|pem|key|p12|pfx)$/i;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** The folder that the bundle is in, under any number of wrappers: the one nearest the top with a manifest. */
function findRoot(paths: string[]): string {
  for (const marker of [MANIFEST, INSTRUCTIONS, TOOLS, HANDLERS]) {
    const folders = paths.filter((path) => `/${path}`.toLowerCase().endsWith(`/${marker.toLowerCase()}`)).map(folderOf);
    const [root, ...others] = folders.sort((a, b) => a.length - b.length);
    if (root === undefined) continue;
    const rival = others.find((folder) => !folder.startsWith(root));
    if (rival)
      throw fileError("invalid_bundle", rival + marker, `is a second skill beside ${root}. Add one at a time.`);
    return root;
  }
  return "";
}

/** The same JSON without its comments and trailing commas. Undefined when it has none, or has other faults. */
function repairJson(bytes: Bytes): Bytes | undefined {
  const text = new TextDecoder().decode(bytes);
  const [strict, lenient]: [ParseError[], ParseError[]] = [[], []];
  parseTree(text, strict, { disallowComments: true });
  const tree = strict.length > 0 && parseTree(text, lenient, { allowTrailingComma: true });
  return tree && lenient.length === 0 ? encodeJson(getNodeValue(tree)) : undefined;
}

/** Makes files as people save them into a bundle's layout, with a warning for each repair. */
export function tidyFiles(saved: Files): { files: Files; repairs: Problem[] } {
  const root = findRoot([...saved.keys()]);
  const files = new Map<string, Bytes>();
  const repairs: Problem[] = [];
  const warn = (file: string, message: string) => repairs.push({ severity: "warning", file, message });

  const signedList = new TextDecoder().decode(saved.has(root + SIGNATURE) ? saved.get(root + MANIFEST) : undefined);
  for (const [savedPath, bytes] of saved) {
    const path = savedPath.slice(root.length);
    if (!savedPath.startsWith(root)) warn(savedPath, `is outside the skill's folder, ${root}, so it is left out.`);
    else if (PRIVATE.test(path) && !signedList.includes(JSON.stringify(path)))
      warn(path, "may hold secrets, so it is left out.");
    else files.set(path, bytes);
  }
  // These bytes are what was signed.
  if (files.has(SIGNATURE)) return { files, repairs };

  for (const [path, bytes] of [...files]) {
    const name = [MANIFEST, INSTRUCTIONS, TOOLS, HANDLERS].find((core) => core.toLowerCase() === path.toLowerCase());
    if (!name) continue;
    const repaired = name.endsWith(".json") && isModestJson(bytes) ? repairJson(bytes) : undefined;
    if (name !== path) warn(name, `was renamed from ${path}.`);
    if (repaired) warn(name, "had comments or trailing commas, which were removed.");
    files.delete(path);
    files.set(name, repaired ?? bytes);
  }
  return { files, repairs };
}
