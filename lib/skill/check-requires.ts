import satisfies from "semver/functions/satisfies.js";
import { MANIFEST } from "./bundle";
import type { Manifest } from "./manifest";
import { fileError } from "./skill-error";

/** The version of the skill contract that is implemented here, which `requires.runtime` is matched against. */
export const RUNTIME_VERSION = "0.1.0";

/** What an agent has, by name, once the skill and its dependencies are installed. */
export type Offered = Record<"tools" | "skills" | "capabilities", readonly string[]>;

/** `requires.rig` refuses nothing: a clip that does not fit loads as null, and gestures work on every character. */
export function checkRequires({ name, requires = {} }: Manifest, offered: Offered): void {
  const unmet = (field: string, need: string) =>
    fileError("invalid_bundle", MANIFEST, `${name} needs ${need}`, `requires.${field}`);
  if (requires.runtime !== undefined && !satisfies(RUNTIME_VERSION, requires.runtime)) {
    throw unmet("runtime", `runtime ${requires.runtime}, and this is ${RUNTIME_VERSION}.`);
  }
  for (const field of ["tools", "skills", "capabilities"] as const) {
    const missing = requires[field]?.filter((needed) => !offered[field].includes(needed)) ?? [];
    if (missing.length > 0) throw unmet(field, `${missing.join(", ")}, which this agent does not have.`);
  }
}
