/** Every delimiter in a prompt is a tag that begins like this. Blanks and invisible characters do not disguise one. */
const DELIMITER = new RegExp(`[<＜﹤](?=${[..."troupe"].map((letter) => `[\\s\\p{Cf}/]*${letter}`).join("")})`, "giu");

/** The same text, except that nothing in it can open or close a section. */
export function defuse(text: string): string {
  return text.replace(DELIMITER, "&lt;");
}

export function section(kind: string, attributes: Record<string, string>, body: string): string {
  const quoted = Object.entries(attributes).map(
    ([name, value]) => ` ${name}=${defuse(JSON.stringify(value)).replaceAll(">", "&gt;")}`,
  );
  return `<troupe-${kind}${quoted.join("")}>\n${defuse(body.trim())}\n</troupe-${kind}>`;
}
