"use client";

import dynamic from "next/dynamic";

/** Wallets exist only in the browser, and only this page needs their libraries up front. */
export const SignInPanel = dynamic(() => import("./wallet-choices").then((module) => module.WalletChoices), {
  ssr: false,
  loading: () => (
    <div
      role="status"
      aria-label="Looking for wallets"
      className="h-36 rounded-xl bg-sunken motion-safe:animate-pulse"
    />
  ),
});
