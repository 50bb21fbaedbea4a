import type { BundleHead } from "./bundle";
import { ANY_HOST, coversHost } from "./hosts";

/** In `call`: every tool of the agent. */
export const ANY_TOOL = "*";

/** What a skill may reach beyond the character, speech, built-in tools, and its own memory and files. */
export interface Permissions {
  network: string[];
  llm: boolean;
  microphone: boolean;
  memory: boolean;
  knowledge: boolean;
  call: string[];
}

const FLAGS = ["llm", "microphone", "memory", "knowledge"] as const;

export const NO_PERMISSIONS: Permissions = {
  network: [],
  llm: false,
  microphone: false,
  memory: false,
  knowledge: false,
  call: [],
};

const UNDECLARED: Permissions = {
  network: [ANY_HOST],
  llm: true,
  microphone: true,
  memory: true,
  knowledge: false,
  call: [ANY_TOOL],
};

/** What a skill asks for. Code that declares nothing asks for everything that a browser skill can have. */
export function requestedPermissions({ manifest, runsCode }: Pick<BundleHead, "manifest" | "runsCode">): Permissions {
  if (!runsCode) return NO_PERMISSIONS;
  if (!manifest.permissions) return UNDECLARED;
  return { ...NO_PERMISSIONS, ...manifest.permissions, knowledge: false };
}

export function allowsCall({ call }: Permissions, tool: string): boolean {
  return call.includes(ANY_TOOL) || call.includes(tool);
}

/** Whether `next` reaches anything that `granted` does not. */
export function widens(granted: Permissions, next: Permissions): boolean {
  return (
    FLAGS.some((flag) => next[flag] && !granted[flag]) ||
    next.call.some((tool) => !allowsCall(granted, tool)) ||
    next.network.some((host) => !granted.network.some((pattern) => coversHost(pattern, host)))
  );
}

/** What both allow. */
export function intersect(a: Permissions, b: Permissions): Permissions {
  const common = (field: "network" | "call") => {
    const within = (other: Permissions) => (entry: string) => !widens(other, { ...NO_PERMISSIONS, [field]: [entry] });
    return [...new Set([...a[field].filter(within(b)), ...b[field].filter(within(a))])];
  };
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, a[flag] && b[flag]]));
  return { ...NO_PERMISSIONS, ...flags, network: common("network"), call: common("call") };
}
