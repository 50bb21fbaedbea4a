import { z } from "zod";
import { AppError } from "../app-error";
import { instance } from "../instance/instance";
import { isLoopbackUrl } from "../models/local-host";

const ANY_SITE = "*";
const SUBDOMAINS = "://*.";

/** `https://*.example.com` as a URL that can be parsed. */
const withSubdomain = (pattern: string) => pattern.replace(SUBDOMAINS, "://any.");

function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text) && !new URL(text).host.includes("*");
}

function toOrigin(pattern: string): string {
  if (!isWebUrl(withSubdomain(pattern))) return pattern;
  const { origin } = new URL(withSubdomain(pattern));
  return /^https?:\/\/\*\./i.test(pattern) ? origin.replace("://any.", SUBDOMAINS) : origin;
}

/** A page's whole address is cut down to its origin, spelt as browsers send it. */
export const originSchema = z
  .string()
  .trim()
  .max(300)
  .refine(
    (text) => text === ANY_SITE || isWebUrl(withSubdomain(text)),
    'must be like "https://example.com" or "https://*.example.com", or "*" for any site',
  )
  .overwrite(toOrigin);

function matches(pattern: string, origin: string): boolean {
  const [scheme, domain] = pattern.split(SUBDOMAINS);
  if (domain === undefined) return pattern === ANY_SITE || pattern === origin;
  return origin.startsWith(`${scheme}://`) && origin.endsWith(`.${domain}`);
}

/** Keeps other sites' pages from using an agent. A program can claim any origin, or none: the limits hold that. */
export function requireAllowedOrigin(allowed: readonly string[], origin: string | undefined): void {
  if (origin === undefined || origin === instance().url || (isWebUrl(origin) && isLoopbackUrl(origin))) return;
  if (allowed.some((pattern) => matches(pattern, origin))) return;
  throw new AppError(
    "origin_refused",
    `This agent does not chat on ${origin.slice(0, 300)}. Its owner can add this site to its allowed origins.`,
  );
}
