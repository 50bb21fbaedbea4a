import { z } from "zod";
import type { Address, Hex } from "@/lib/skill/bundle";

export const addressSchema = z
  .string()
  .trim()
  .regex(/^0x[0-9a-fA-F]{40}$/, "must be a wallet address: 0x and 40 hexadecimal digits")
  .toLowerCase() as unknown as z.ZodType<Address, string>;

export const hexSchema = z.string().regex(/^0x[0-9a-fA-F]+$/, "must be hexadecimal") as unknown as z.ZodType<
  Hex,
  string
>;

/** Text that PostgreSQL can store: it refuses NUL, and in JSON half of a surrogate pair. */
export function textSchema(maxLength: number) {
  return z.string().max(maxLength, `must be at most ${maxLength} characters long`).overwrite(toStorable);
}

export function toStorable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}

export const idSchema = textSchema(64);
export const timeSchema = z.iso.datetime();
