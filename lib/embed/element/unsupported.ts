const KEYS = "Model keys never belong in a page: use agent-id.";
const SOURCE = "Use agent-id, or list bundles in skills.";

const ADVICE = {
  "api-key": KEYS,
  "key-proxy": KEYS,
  src: SOURCE,
  manifest: SOURCE,
  body: "Choose a character in the builder, and use agent-id.",
  poster: 'Give the element a child with slot="poster".',
};

export function warnOfUnsupported(element: HTMLElement): void {
  for (const [name, advice] of Object.entries(ADVICE)) {
    if (element.hasAttribute(name)) console.warn(`<agent-3d> ignores the ${name} attribute. ${advice}`);
  }
}
