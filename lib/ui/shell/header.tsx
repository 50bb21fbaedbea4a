import Link from "next/link";
import type { Address } from "@/lib/skill/bundle";
import { buttonClass } from "../kit/button";
import { AccountMenu } from "./account-menu";
import { Nav } from "./nav";

export function Header({ address }: { address: Address | undefined }) {
  return (
    <header className="sticky top-0 z-20 border-b bg-page">
      <div className="page flex h-14 items-center gap-2 sm:gap-6">
        <Link
          href="/"
          aria-label="Troupe home"
          className="flex items-center gap-2 text-[17px] font-semibold tracking-tight"
        >
          <span className="size-7 bg-[url(/icon.svg)] bg-contain" />
          <span className="hidden sm:inline">Troupe</span>
        </Link>
        <Nav />
        {address ? (
          <AccountMenu address={address} />
        ) : (
          <Link href="/sign-in" className={buttonClass({ size: "small" })}>
            Sign in
          </Link>
        )}
      </div>
    </header>
  );
}
