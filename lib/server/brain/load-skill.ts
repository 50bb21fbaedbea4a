import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { failure, type ToolResult } from "@/lib/runtime/tool-result";
import { INSTRUCTIONS } from "@/lib/skill/bundle";
import { plainPath } from "@/lib/skill/path";
import type { Tool } from "@/lib/skill/tools";
import { readStoredFile } from "../bundles/stored-files";
import { instance } from "../instance/instance";
import type { PlacedSkill } from "./place-skills";

export const PAGE_LENGTH = 24_000;

const argsSchema = z.object({
  skill: z.string().describe("The skill's name."),
  file: z.string().nullish().describe("The path of one of its files. Leave it out for the instructions."),
  offset: z.int().min(0).nullish().describe("Where to go on reading a long text."),
});

export const LOAD_SKILL: Tool = {
  name: "load_skill",
  description: "Read a skill's instructions, or one of its files.",
  input_schema: z.toJSONSchema(argsSchema),
};

async function readFile(bundleId: string, path: string): Promise<string | null> {
  const { bytes } = await readStoredFile(
    await instance().db.bundle.findUniqueOrThrow({ where: { id: bundleId } }),
    path,
  );
  return isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : null;
}

/** Runs on the server, and reads only skills of this agent. */
export async function loadSkill(
  skills: PlacedSkill[],
  args: unknown,
): Promise<{ skill?: PlacedSkill; result: ToolResult }> {
  const parsed = argsSchema.safeParse(args);
  if (!parsed.success) return { result: failure(z.prettifyError(parsed.error)) };
  const skill = skills.find(({ handle }) => handle === parsed.data.skill);
  if (!skill)
    return { result: failure(`There is no such skill. There are: ${skills.map(({ handle }) => handle).join(", ")}.`) };

  const { bundleId, files } = skill;
  const path = plainPath(parsed.data.file ?? "") || INSTRUCTIONS;
  let text: string | null = skill.instructions;
  if (path !== INSTRUCTIONS) {
    if (!bundleId || !files.includes(path))
      return { skill, result: { ok: false, error: "The skill has no such file.", files } };
    text = await readFile(bundleId, path);
  }
  if (text === null) return { skill, result: failure(`${path} is not text.`) };

  const offset = parsed.data.offset ?? 0;
  const end = offset + PAGE_LENGTH;
  const more = end < text.length ? { nextOffset: end, length: text.length } : {};
  const listing = path === INSTRUCTIONS && offset === 0 && files.length > 0 ? { files } : {};
  return { skill, result: { ok: true, ...more, text: text.slice(offset, end), ...listing } };
}
