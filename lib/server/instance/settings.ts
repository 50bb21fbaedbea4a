import { z } from "zod";
import { parseAllowedHost } from "@/lib/outbound/allowed-hosts";

export type Environment = Record<string, string | undefined>;

export const MIN_SECRET_LENGTH = 32;

const origin = z
  .url({ protocol: /^https?$/, abort: true, error: "must be an http or https URL, such as https://agents.example.com" })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, "must be an origin alone, with no path, query or credentials")
  .transform((url) => url.origin);

const hostList = z.string().transform((text, context) => {
  const entries = text.split(/[\s,]+/).filter(Boolean);
  try {
    entries.forEach(parseAllowedHost);
  } catch (error) {
    context.addIssue(`has a wrong entry: ${(error as Error).message}`);
  }
  return entries;
});

const schema = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be a PostgreSQL URL, such as postgresql://user:password@host:5432/troupe")
    .optional(),
  TROUPE_URL: origin.optional(),
  TROUPE_SECRET: z
    .string()
    .min(MIN_SECRET_LENGTH, `must have at least ${MIN_SECRET_LENGTH} characters; \`openssl rand -hex 32\` makes one`)
    .optional(),
  TROUPE_ALLOW_PRIVATE_HOSTS: hostList.default([]),
  TROUPE_DATA: z.string().default(".troupe"),
  TROUPE_EMBEDDING_MODEL: z.string().optional(),
  TROUPE_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
});

export type Settings = z.infer<typeof schema>;

/** Reads the operator's settings, and reports all the wrong ones at once. An empty variable counts as unset. */
export function readSettings(env: Environment): Settings {
  const result = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return result.data;
  throw new Error(result.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`).join("\n"));
}
