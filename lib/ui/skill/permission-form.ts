import { describePermissions } from "@/lib/skill/describe-permissions";
import { HOST_PATTERN } from "@/lib/skill/hosts";
import { NO_PERMISSIONS, type Permissions, widens } from "@/lib/skill/permissions";

export type ListKind = "network" | "call";

/** The things asked for that are ticked, and what is typed in place of an unticked wildcard. */
export interface PermissionForm {
  ticked: Permissions;
  typed: Record<ListKind, string>;
}

export function toPermissionForm(requested: Permissions, granted: Permissions): PermissionForm {
  const asked = (kind: ListKind) => granted[kind].filter((entry) => requested[kind].includes(entry));
  const typed = (kind: ListKind) => granted[kind].filter((entry) => !requested[kind].includes(entry)).join(", ");
  return {
    ticked: { ...granted, network: asked("network"), call: asked("call") },
    typed: { network: typed("network"), call: typed("call") },
  };
}

/** A line for each thing asked for, with what `ticked` becomes when that line is toggled. */
export function permissionChoices(requested: Permissions, ticked: Permissions) {
  const lines = describePermissions(requested);
  return lines.map((line) => {
    const { kind } = line;
    if (kind !== "network" && kind !== "call")
      return { ...line, checked: ticked[kind], toggled: { ...ticked, [kind]: !ticked[kind] } };
    const entry = requested[kind][lines.filter((other) => other.kind === kind).indexOf(line)] ?? "";
    const checked = ticked[kind].includes(entry);
    const entries = checked ? ticked[kind].filter((other) => other !== entry) : [...ticked[kind], entry];
    return { ...line, checked, toggled: { ...ticked, [kind]: entries } };
  });
}

export function takesTyped(kind: ListKind, requested: Permissions, ticked: Permissions): boolean {
  return requested[kind].some((entry) => entry.startsWith("*") && !ticked[kind].includes(entry));
}

export function readPermissionForm(requested: Permissions, { ticked, typed }: PermissionForm) {
  const entries = (kind: ListKind) => (takesTyped(kind, requested, ticked) && typed[kind].match(/[^\s,]+/g)) || [];
  const all = (kind: ListKind) => [...new Set([...ticked[kind], ...entries(kind)])];
  const [error] = entries("network").flatMap((host) => {
    if (!HOST_PATTERN.test(host)) return [`${host} is not a host such as api.example.com.`];
    return widens(requested, { ...NO_PERMISSIONS, network: [host] })
      ? [`${host} is more than this skill asks for.`]
      : [];
  });
  return { permissions: { ...ticked, network: all("network"), call: all("call") }, error };
}
