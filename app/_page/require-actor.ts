import { redirect } from "next/navigation";
import { currentActor } from "@/lib/server/auth/current-actor";
import { signInPath } from "@/lib/ui/shell/sign-in-path";

/** Sends a stranger to sign in, and from there back to `path`. */
export async function requireActor(path: string) {
  return (await currentActor()) ?? redirect(signInPath(path));
}
