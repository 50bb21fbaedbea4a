import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { type Files, MANIFEST, SIGNATURE, TOOLS } from "../bundle";
import type { Manifest } from "../manifest";
import type { Problem } from "../skill-error";
import type { Tool } from "../tools";

/** A name and a version become part of a release's URL, so publishing asks more of them than loading does. */
export function checkManifest(manifest: Manifest, tools: Tool[] | undefined, files: Files): Problem[] {
  const problems: Problem[] = [];
  const report = (severity: Problem["severity"], field: string, message: string) =>
    problems.push({ severity, file: MANIFEST, field, message });

  if (manifest.name.length > 64 || !/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(manifest.name)) {
    report("error", "name", 'must be at most 64 lower-case letters, digits and hyphens, such as "tea-guide".');
  }
  const version = validVersion(manifest.version);
  if (version !== manifest.version) report("error", "version", `must be written as "${version}".`);
  if (!manifest.description.trim()) report("warning", "description", "is empty, so the skill will be hard to find.");
  if (manifest.author === undefined && files.has(SIGNATURE)) {
    report("error", "author", `is required beside ${SIGNATURE}.`);
  }
  for (const [uri, range] of Object.entries(manifest.dependencies ?? {})) {
    if (!/^(?:(?:https?|ipfs|ar):\/\/|\.{0,2}\/)/.test(uri)) {
      report("error", "dependencies", `"${uri}" is not a skill's address. A skill depends on other skills, by URL.`);
    } else if (range !== "latest" && validRange(range) === null) {
      report("error", "dependencies", `"${range}" for ${uri} is not a version range.`);
    }
  }

  if (!tools) return problems;
  const defined = new Set(tools.map(({ name }) => name));
  for (const [index, name] of manifest.provides?.tools?.entries() ?? []) {
    if (!defined.has(name)) report("error", `provides.tools[${index}]`, `"${name}" is not defined in ${TOOLS}.`);
  }
  if (tools.length > 0 && !manifest.permissions) {
    report(
      "warning",
      "permissions",
      "is absent, so owners are asked to grant everything. List what it needs, or write {}.",
    );
  }
  return problems;
}
