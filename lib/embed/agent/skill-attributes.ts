import { isRecord, messageOf } from "@/lib/runtime/tool-result";
import { toAddress } from "@/lib/skill/bundle";
import { TRUST_POLICIES, type Trust } from "@/lib/skill/trust";

type Attributes = Pick<Element, "getAttribute">;

export interface SkillRequest {
  uri: string;
  version?: string;
}

const commaList = (text: string) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

function toRequest(item: unknown): SkillRequest {
  const { uri, version } = isRecord(item) ? item : { uri: item, version: undefined };
  if (typeof uri !== "string") throw new Error("each item must be a URI, or an object with a uri");
  return { uri, version: typeof version === "string" ? version : undefined };
}

/** The `skills` attribute: a comma list, or a JSON array of URIs or of `{ uri, version }`. */
export function readSkills(element: Attributes): SkillRequest[] {
  const text = element.getAttribute("skills")?.trim() ?? "";
  try {
    return (text.startsWith("[") ? JSON.parse(text) : commaList(text)).map(toRequest);
  } catch (error) {
    throw new Error(`The skills attribute is not a list of skills: ${messageOf(error)}`);
  }
}

/** The trust that judges the page's skills. A misspelt value trusts less, never more. */
export function readTrust(element: Attributes, agents: Trust): Trust {
  const addresses = (name: string) => {
    const text = element.getAttribute(name);
    return text === null ? undefined : commaList(text).flatMap((item) => toAddress(item) ?? []);
  };
  const policy = element.getAttribute("skill-trust")?.trim() ?? agents.policy;
  return {
    ...agents,
    policy: TRUST_POLICIES.find((known) => known === policy) ?? "owned-only",
    owners: addresses("skill-owner") ?? agents.owners,
    whitelist: addresses("skill-whitelist") ?? agents.whitelist,
  };
}
