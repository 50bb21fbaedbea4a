import { SkillError } from "./skill-error";

const SCHEMES = ["https:", "http:", "ipfs:", "ar:"];

function parse(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}

/** The one spelling of a bundle's address: absolute, with no query, and ending in a slash. */
export function toSkillUri(text: string, base?: string): string {
  const url = parse(text, base);
  if (!url || !SCHEMES.includes(url.protocol) || url.username || url.password) {
    throw new SkillError("unreachable", `"${text}" is not a skill's address. Give an https://, ipfs:// or ar:// URL.`);
  }
  return url.href.replace(/(?:\/manifest\.json|\/)?(?:[?#].*)?$/, "/");
}
