import { parse } from "hono/utils/cookie";
import { decode } from "next-auth/jwt";
import type { Address } from "@/lib/skill/bundle";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { ensureAccount } from "../workspaces/ensure-account";
import type { Actor } from "./actor";
import { authCookie } from "./cookies";

export const SIGN_IN_SECONDS = 30 * 24 * 60 * 60;

/** Gives the id that the session cookie will hold. */
export async function startSignIn(address: Address): Promise<string> {
  const { db } = instance();
  await ensureAccount(address);
  await db.signIn.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  const expiresAt = new Date(Date.now() + SIGN_IN_SECONDS * 1000);
  return (await db.signIn.create({ data: { id: newId(), address, expiresAt } })).id;
}

/** The wallet's preview tokens end with it. A browser that is still signed in gets a new one by itself. */
export async function endSignIn(id: string): Promise<void> {
  await instance().db.$executeRaw`
    WITH ended AS (DELETE FROM "SignIn" WHERE id = ${id} RETURNING address)
    UPDATE "Visitor" SET "tokenHash" = id WHERE "previewBy" IN (SELECT address FROM ended)`;
}

export async function actorOfSignIn(id: string | undefined): Promise<Actor | null> {
  const signIn = id && (await instance().db.signIn.findUnique({ where: { id, expiresAt: { gt: new Date() } } }));
  return signIn ? { address: signIn.address as Address } : null;
}

export function readCookie(header: string | null | undefined, purpose: "session" | "nonce"): string | undefined {
  const { name } = authCookie(purpose);
  return parse(header ?? "", name)[name];
}

export async function actorOfCookies(header: string | null | undefined): Promise<Actor | null> {
  const token = await decode({ token: readCookie(header, "session"), secret: instance().secret }).catch(() => null);
  return actorOfSignIn(token?.sub);
}
