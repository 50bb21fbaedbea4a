import { ANY_HOST } from "./hosts";
import { ANY_TOOL, type Permissions } from "./permissions";

export interface PermissionLine {
  kind: keyof Permissions;
  text: string;
  /** Deserves a second look before it is granted. */
  broad: boolean;
}

const FLAG_TEXT = {
  llm: "Can use the agent's language model",
  microphone: "Can ask to listen through the visitor's microphone",
  memory: "Can read what the agent remembers about a visitor",
  knowledge: "Can search the agent's knowledge",
} as const;

function describeHost(host: string): string {
  if (host === ANY_HOST) return "Can contact any public website";
  return host.startsWith("*.") ? `Can contact any site under ${host.slice(2)}` : `Can contact ${host}`;
}

/** Permissions in the words that an owner reads before enabling a skill. Empty when it reaches nothing. */
export function describePermissions(permissions: Permissions): PermissionLine[] {
  const flags = (Object.keys(FLAG_TEXT) as (keyof typeof FLAG_TEXT)[]).filter((flag) => permissions[flag]);
  return [
    ...permissions.network.map(
      (host): PermissionLine => ({ kind: "network", text: describeHost(host), broad: host === ANY_HOST }),
    ),
    ...flags.map((kind): PermissionLine => ({ kind, text: FLAG_TEXT[kind], broad: kind === "microphone" })),
    ...permissions.call.map(
      (tool): PermissionLine => ({
        kind: "call",
        text: tool === ANY_TOOL ? "Can call the tools of every other skill" : `Can call the tool ${tool}`,
        broad: tool === ANY_TOOL,
      }),
    ),
  ];
}
