import { redirect } from "next/navigation";
import { currentActor } from "@/lib/server/auth/current-actor";
import { Cast } from "@/lib/ui/kit/cast";
import { safeNext } from "@/lib/ui/shell/sign-in-path";
import { SignInPanel } from "./sign-in-panel";

export const metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ next?: unknown }> }) {
  const next = safeNext((await searchParams).next);
  if (await currentActor()) redirect(next);
  return (
    <div className="mx-auto max-w-md px-4 pt-10 sm:pt-16">
      <div className="card overflow-hidden">
        <Cast />
        <div className="p-6 sm:p-8">
          <h1 className="text-2xl font-semibold tracking-tight">Sign in to Troupe</h1>
          <p className="mt-2 mb-6 text-sm/6 text-muted">
            Your wallet is your account, and your signature on what you publish. Signing in is free and sends no
            transaction.
          </p>
          <SignInPanel next={next} />
        </div>
      </div>
    </div>
  );
}
