import type { NextAuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { instance } from "../instance/instance";
import { shownMessage } from "../shown-error";
import { authCookie } from "./cookies";
import { actorOfSignIn, endSignIn, readCookie, SIGN_IN_SECONDS, startSignIn } from "./sign-ins";
import { verifySignIn } from "./verify-sign-in";

const ethereum = Credentials({
  id: "ethereum",
  name: "Ethereum",
  credentials: { message: {}, signature: {} },
  async authorize(credentials, request) {
    try {
      const address = await verifySignIn({
        message: String(credentials?.message),
        signature: String(credentials?.signature),
        browserKey: readCookie(request.headers?.cookie, "nonce") ?? "",
      });
      return { id: await startSignIn(address) };
    } catch (error) {
      // next-auth sends the message of whatever is thrown here to the browser.
      throw new Error(shownMessage(error));
    }
  },
});

export function authOptions(): NextAuthOptions {
  return {
    secret: instance().secret,
    providers: [ethereum],
    session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
    cookies: {
      sessionToken: authCookie("session"),
      csrfToken: authCookie("csrf"),
      callbackUrl: authCookie("callback"),
    },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    callbacks: {
      // The token holds the id of a SignIn row and nothing else.
      jwt: ({ token }) => ({ sub: token.sub }),
      async session({ session, token }) {
        const actor = await actorOfSignIn(token.sub);
        return { expires: session.expires, user: actor ? { name: actor.address } : undefined };
      },
    },
    events: {
      async signOut({ token }) {
        if (token.sub) await endSignIn(token.sub);
      },
    },
  };
}
