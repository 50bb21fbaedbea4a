import { z } from "zod";
import { ACCESSORIES, type Character, EYES, SPECIES } from "@/lib/avatar/character";
import { textSchema } from "../field-schemas";

const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, "must be a colour such as #8b7cf8");

export const characterSchema = z.object({
  species: z.enum(SPECIES),
  color,
  accent: color,
  eyes: z.enum(EYES),
  accessory: z.enum(ACCESSORIES),
}) satisfies z.ZodType<Character>;

/** What makes an agent its owner's, apart from its skills. */
export const profileSchema = z.strictObject({
  name: textSchema(60).trim().min(1, "must not be empty"),
  persona: textSchema(20_000),
  greeting: textSchema(500),
  character: characterSchema,
});
export type Profile = z.output<typeof profileSchema>;

export function profileOf({
  name,
  persona,
  greeting,
  character,
}: Omit<Profile, "character"> & { character: unknown }): Profile {
  return { name, persona, greeting, character: character as Character };
}
