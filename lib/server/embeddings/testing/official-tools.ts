import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { parseTools } from "@/lib/skill/tools";
import type { MatchableTool } from "../../brain/match-tools";
import { packageRoot } from "../../instance/package-root";

/** The tools of the official skills, each with its skill's triggers. */
export async function officialTools(): Promise<MatchableTool[]> {
  const skills = path.join(packageRoot, "skills");
  const tools: MatchableTool[] = [];
  for (const name of (await readdir(skills)).sort()) {
    const file = (fileName: string) => path.join(skills, name, fileName);
    if (!existsSync(file("tools.json"))) continue;
    const { provides } = JSON.parse(await readFile(file("manifest.json"), "utf8"));
    for (const tool of parseTools(await readFile(file("tools.json")))) {
      tools.push({ ...tool, triggers: provides?.triggers ?? [] });
    }
  }
  return tools;
}
