import { instance } from "../instance/instance";

/**
 * Over https the `__Host-` prefix keeps a sibling subdomain from planting the cookie. Browsers share cookies
 * between ports, so the port is in the name: two instances on one machine do not sign each other out.
 */
export function authCookie(purpose: "session" | "nonce" | "csrf" | "callback") {
  const { protocol, port } = new URL(instance().url);
  const secure = protocol === "https:";
  return {
    name: `${secure ? "__Host-" : ""}troupe${port}.${purpose}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  } as const;
}
