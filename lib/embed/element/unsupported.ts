import { namesModel } from "./agent-source";

const KEYS = "Model keys never belong in a page: use agent-id.";
const BODY = "Choose a character in the builder, and use agent-id.";

const ADVICE = {
  "api-key": KEYS,
  "key-proxy": KEYS,
  body: BODY,
  poster: 'Give the element a child with slot="poster".',
};

export function warnOfUnsupported(element: HTMLElement): void {
  if (namesModel(element.getAttribute("src") ?? "")) console.warn(`<agent-3d> ignores a model in src. ${BODY}`);
  for (const [name, advice] of Object.entries(ADVICE)) {
    if (element.hasAttribute(name)) console.warn(`<agent-3d> ignores the ${name} attribute. ${advice}`);
  }
}
